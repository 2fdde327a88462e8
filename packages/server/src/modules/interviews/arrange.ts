// Every change to an interview, with its history, event, invitations and reminders. Permission,
// the job's lock and telling the candidate are the caller's.
import type { HistoryEntry } from '@jazb/core/contract/resume-shapes';
import { and, eq, isNull, type SQL, sql } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import type { ActingScope } from '../../platform/http/caller';
import type { DomainEvent } from '../../platform/queue/task-name';
import { recordHistory } from '../resumes/history';
import {
  type AboutInterview,
  interviewCancelled,
  interviewChanged,
  interviewScheduled,
} from './events';
import { type Meeting, meetingOf } from './meetings';
import { queueReminders } from './reminders';
import { type InterviewRecord, interviews, schedulingLinks } from './tables';
import { tellInterviewers } from './tell-interviewers';
import { endOf } from './times';

type Details = Pick<
  InterviewRecord,
  'startsAt' | 'minutes' | 'interviewerIds' | 'place' | 'meetingUrl' | 'note' | 'channel'
>;
type Explained = Partial<Pick<InterviewRecord, 'reason' | 'channel'>>;

const nextSequence = sql`${interviews.sequence} + 1`;

export async function record(
  scope: ActingScope,
  { id: interviewId, companyId, resumeId, startsAt, reason }: InterviewRecord,
  type: HistoryEntry['type'],
  event: DomainEvent<AboutInterview>,
): Promise<void> {
  const details = { interviewAt: startsAt.toISOString(), description: reason ?? undefined };
  await recordHistory(scope, [resumeId], type, details);
  await scope.emit(event, { companyId, resumeId, interviewId });
}

export async function addInterview(
  scope: ActingScope,
  details: Details & Pick<InterviewRecord, 'resumeId' | 'organiserId' | 'linkId'>,
): Promise<Meeting> {
  const endsAt = endOf(details.startsAt, details.minutes);
  const { id } = await one(
    scope.db
      .insert(interviews)
      .values({ ...details, endsAt })
      .returning(),
  );
  const meeting = await meetingOf(scope, id);
  const type = details.linkId ? 'interviewPicked' : 'interviewSet';
  await record(scope, meeting, type, interviewScheduled);
  await tellInterviewers(scope, meeting, 'invited');
  await queueReminders(scope, meeting);
  return meeting;
}

/** Whether someone who has its time and place in their diary must hear of it again. */
export function isElsewhere(before: InterviewRecord, after: InterviewRecord): boolean {
  const keys = ['startsAt', 'endsAt', 'place', 'meetingUrl'] as const;
  return keys.some((key) => before[key]?.valueOf() !== after[key]?.valueOf());
}

export async function reviseInterview(
  scope: ActingScope,
  before: InterviewRecord,
  changes: Partial<Details> & Explained,
  type: HistoryEntry['type'] = 'interviewChanged',
): Promise<Meeting> {
  const { startsAt, minutes } = { ...before, ...changes };
  await scope.db
    .update(interviews)
    .set({ reason: null, ...changes, endsAt: endOf(startsAt, minutes), sequence: nextSequence })
    .where(eq(interviews.id, before.id));
  const meeting = await meetingOf(scope, before.id);
  const added = meeting.interviewerIds.filter((id) => !before.interviewerIds.includes(id));
  const kept = meeting.interviewerIds.filter((id) => !added.includes(id));
  const dropped = before.interviewerIds.filter((id) => !kept.includes(id));
  const concernsAll = isElsewhere(before, meeting) || before.note !== meeting.note;
  if (!concernsAll && added.length + dropped.length === 0) return meeting;

  await record(scope, meeting, type, interviewChanged);
  await tellInterviewers(scope, meeting, 'invited', added);
  if (concernsAll) await tellInterviewers(scope, meeting, 'changed', kept);
  // Those who leave knew it by its old time.
  const asItWas = { ...meeting, startsAt: before.startsAt, endsAt: before.endsAt };
  await tellInterviewers(scope, asItWas, 'dropped', dropped);
  if (isElsewhere(before, meeting)) await queueReminders(scope, meeting);
  return meeting;
}

export async function callOff(
  scope: ActingScope,
  { id }: InterviewRecord,
  explanation: Explained = {},
  type: HistoryEntry['type'] = 'interviewCancelled',
): Promise<Meeting> {
  await scope.db
    .update(interviews)
    .set({ reason: null, ...explanation, status: 'cancelled', sequence: nextSequence })
    .where(eq(interviews.id, id));
  const meeting = await meetingOf(scope, id);
  await record(scope, meeting, type, interviewCancelled);
  await tellInterviewers(scope, meeting, 'cancelled');
  return meeting;
}

export async function revokeLinks({ db }: CompanyScope, condition: SQL | undefined): Promise<void> {
  await db
    .update(schedulingLinks)
    .set({ revokedAt: now })
    .where(and(condition, isNull(schedulingLinks.revokedAt)));
}
