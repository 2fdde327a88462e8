INSERT INTO "plans" ("name", "is_offered", "three_month_price", "one_year_price", "limits") VALUES
('پایه', true, 45000000, 150000000, '{
  "userCount": 5,
  "activeJobCount": 3,
  "checklistCount": 3,
  "customTestCount": 2,
  "stepCount": 8,
  "messagePatternCount": 10,
  "roleCount": 6,
  "scoringCardCount": 3,
  "recruitmentRequestCount": 0,
  "accessToPersonalityTest": false,
  "accessToCreateRecruitmentRequest": false
}'),
('حرفه‌ای', true, 90000000, 300000000, '{
  "userCount": 20,
  "activeJobCount": 15,
  "checklistCount": 10,
  "customTestCount": 10,
  "stepCount": 12,
  "messagePatternCount": 30,
  "roleCount": 12,
  "scoringCardCount": 10,
  "recruitmentRequestCount": 20,
  "accessToPersonalityTest": true,
  "accessToCreateRecruitmentRequest": true
}'),
('سازمانی', true, 135000000, 450000000, '{
  "userCount": null,
  "activeJobCount": null,
  "checklistCount": null,
  "customTestCount": null,
  "stepCount": null,
  "messagePatternCount": null,
  "roleCount": null,
  "scoringCardCount": null,
  "recruitmentRequestCount": null,
  "accessToPersonalityTest": true,
  "accessToCreateRecruitmentRequest": true
}');
--> statement-breakpoint
INSERT INTO "billing_settings" ("id") VALUES (1);
--> statement-breakpoint
INSERT INTO "invoice_counter" ("id", "last_number") VALUES (1, 0);
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON invoices
FOR EACH ROW EXECUTE FUNCTION refuse_change();
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON grants
FOR EACH ROW EXECUTE FUNCTION refuse_change();
