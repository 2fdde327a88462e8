import { msg } from '@lingui/core/macro';
import { and, eq, isNull } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import type { Task } from '../../platform/queue/task';
import { notifyMembers } from '../notifications/notify-members';
import { resumes } from '../resumes/tables';
import { type Meeting, pathOf, selectMeetings } from './meetings';
import { askForScores } from './missing-scores';
import { type InterviewRecord, interviews } from './tables';
import { tellCandidate } from './tell-candidate';
import { readersAmong } from './tell-interviewers';
import { dayMs, hourMs, timeInWords } from './times';

type Reminder = Task<{ companyId: number; interviewId: number; startsAt: string; endsAt: string }>;

/** A queued reminder is never taken back: it does nothing if its interview has moved since. */
function reminder(
  name: string,
  remind: (scope: CompanyScope, meeting: Meeting) => Promise<void>,
): Reminder {
  return {
    name,
    lane: 'events',
    run: ({ database }, { companyId, interviewId, startsAt, endsAt }) =>
      database.asCompany(companyId, async (scope) => {
        const stands = and(
          eq(interviews.id, interviewId),
          eq(interviews.startsAt, new Date(startsAt)),
          eq(interviews.endsAt, new Date(endsAt)),
          isNull(resumes.archivedAt),
        );
        for (const meeting of await selectMeetings(scope, stands)) await remind(scope, meeting);
      }),
  };
}

function isAhead({ status, startsAt }: Meeting): boolean {
  return status === 'scheduled' && startsAt > new Date();
}

const remindCandidate = reminder('remind-candidate-of-interview', async (scope, meeting) => {
  if (isAhead(meeting)) await tellCandidate(scope, meeting, 'reminded');
});

const remindInterviewers = reminder('remind-interviewers', async (scope, meeting) => {
  if (!isAhead(meeting)) return;
  const name = meeting.candidateName;
  await notifyMembers(scope, await readersAmong(scope, meeting.interviewerIds), {
    event: 'interviewSoon',
    occasion: `interview-soon:${meeting.id}:${meeting.startsAt.toISOString()}`,
    text(i18n) {
      const when = timeInWords(meeting.startsAt, i18n);
      return i18n._(msg`Your interview with ${name} starts soon: ${when}`);
    },
    url: pathOf(meeting),
    resumeId: meeting.resumeId,
  });
});

const remindOfScores = reminder('remind-of-scores', askForScores);

export const reminders: Task[] = [remindCandidate, remindInterviewers, remindOfScores];

export async function queueReminders(
  scope: CompanyScope,
  { id, companyId, startsAt, endsAt }: InterviewRecord,
): Promise<void> {
  const payload = {
    companyId,
    interviewId: id,
    startsAt: startsAt.toISOString(),
    endsAt: endsAt.toISOString(),
  };
  // None comes on the heels of the invitation itself.
  const before = (leads: number[]): Date | undefined =>
    leads.map((lead) => new Date(+startsAt - lead)).find((at) => +at > Date.now() + hourMs);
  const due = [
    [remindCandidate, before([dayMs, 2 * hourMs])],
    [remindInterviewers, before([hourMs])],
    [remindOfScores, new Date(+endsAt + 2 * hourMs)],
  ] as const;
  for (const [task, at] of due) if (at) await scope.enqueue(task, payload, at);
}
