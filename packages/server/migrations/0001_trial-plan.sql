INSERT INTO "plans" ("name", "is_trial", "limits") VALUES ('آزمایشی', true, '{
  "userCount": 10,
  "activeJobCount": 10,
  "checklistCount": 5,
  "customTestCount": 5,
  "stepCount": 10,
  "messagePatternCount": 10,
  "roleCount": 10,
  "scoringCardCount": 5,
  "accessToPersonalityTest": true,
  "accessToCreateRecruitmentRequest": true
}');
