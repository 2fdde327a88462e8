import { tehranToday } from '@jazb/core';
import { msg } from '@lingui/core/macro';
import { isNull } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { listColleagues } from '../members/list-colleagues';
import { notifyMembers } from '../notifications/notify-members';
import { scores } from '../scores/tables';
import { scoringCards } from '../scoring-cards/tables';
import { type Meeting, pathOf } from './meetings';

function awaitsScores({ status, endsAt, archivedAt }: Meeting): boolean {
  return !archivedAt && (status === 'held' || (status === 'scheduled' && endsAt < new Date()));
}

/** Tells, for any of these, which interviewers could have scored since it began, and have not. */
export async function missingScores(
  scope: CompanyScope,
  meetings: Meeting[],
): Promise<(meeting: Meeting) => number[]> {
  const { db } = scope;
  const resumeIds = meetings.filter(awaitsScores).map(({ resumeId }) => resumeId);
  if (resumeIds.length === 0) return () => [];
  if ((await db.$count(scoringCards, isNull(scoringCards.deletedAt))) === 0) return () => [];
  const scorers = (await listColleagues(scope)).filter(({ rights }) =>
    rights.includes('resumes.comment'),
  );
  const given = await db
    .select({ resumeId: scores.resumeId, reviewerId: scores.reviewerId, at: scores.at })
    .from(scores)
    .where(isAnyOf(scores.resumeId, resumeIds));

  return (meeting) => {
    if (!awaitsScores(meeting)) return [];
    const since = given.filter(
      ({ resumeId, at }) => resumeId === meeting.resumeId && at >= meeting.startsAt,
    );
    return meeting.interviewerIds.filter(
      (id) =>
        scorers.some((each) => each.id === id) && !since.some((each) => each.reviewerId === id),
    );
  };
}

export async function askForScores(scope: CompanyScope, meeting: Meeting): Promise<void> {
  const name = meeting.candidateName;
  const owing = await missingScores(scope, [meeting]);
  await notifyMembers(scope, owing(meeting), {
    event: 'scoreMissing',
    occasion: `score-missing:${meeting.id}:${tehranToday()}`,
    text: (i18n) => i18n._(msg`You have not yet scored your interview with ${name}`),
    url: pathOf(meeting, 'scores'),
    resumeId: meeting.resumeId,
  });
}
