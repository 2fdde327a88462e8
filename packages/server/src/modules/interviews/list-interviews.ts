import type { ParsedInputOf } from '@jazb/core/contract';
import type { Interview } from '@jazb/core/contract/interview-shapes';
import type * as api from '@jazb/core/contract/interviews';
import { and, eq, gte, lt, ne, or, type SQL, sql } from 'drizzle-orm';
import type { Member, MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { findOwned } from '../company/owned-records';
import { inJobsOf, type JobPermissions, standingIn } from '../jobs/job-access';
import { memberNames } from '../members/member-names';
import { users } from '../members/tables';
import { findResume } from '../resumes/find-resume';
import { resumes } from '../resumes/tables';
import { isInterviewOf } from './interviewers';
import { type Meeting, selectMeetings } from './meetings';
import { missingScores } from './missing-scores';
import { interviews } from './tables';
import { periodOfDays } from './times';

type Listing = { data: Presentable<Interview>[] };

export function mayRecordOutcome(
  { interviewerIds }: Meeting,
  member: Member,
  { canSchedule }: Pick<JobPermissions, 'canSchedule'>,
): boolean {
  return canSchedule || interviewerIds.includes(member.id);
}

export function startsIn(firstDay: string, lastDay: string): SQL | undefined {
  const { startsAt, endsAt } = periodOfDays(firstDay, lastDay);
  return and(gte(interviews.startsAt, startsAt), lt(interviews.startsAt, endsAt));
}

/** Of these interviews' jobs, those whose interviews the member may arrange. */
export async function jobsInReach(scope: MemberScope, meetings: Meeting[]): Promise<number[]> {
  const jobIds: number[] = [];
  for (const jobId of new Set(meetings.map((each) => each.jobId))) {
    if ((await standingIn(scope, jobId)).permissions.canSchedule) jobIds.push(jobId);
  }
  return jobIds;
}

async function present(scope: MemberScope, meetings: Meeting[]): Promise<Listing> {
  const nameOf = await memberNames(scope);
  const owing = await missingScores(scope, meetings);
  const jobIds = await jobsInReach(scope, meetings);
  const data = meetings.map((meeting) => {
    const { status, startsAt, archivedAt } = meeting;
    const [canSchedule, owingIds] = [jobIds.includes(meeting.jobId), owing(meeting)];
    return {
      ...meeting,
      interviewers: meeting.interviewerIds.map((id) => ({
        ...nameOf(id),
        owesScore: owingIds.includes(id),
      })),
      organiserName: nameOf(meeting.organiserId).name,
      isSelfScheduled: meeting.linkId !== null,
      isLapsing: status === 'scheduled' && archivedAt !== null && startsAt > archivedAt,
      canChange: canSchedule,
      canRecordOutcome:
        status !== 'cancelled' &&
        startsAt <= new Date() &&
        mayRecordOutcome(meeting, scope.member, { canSchedule }),
    };
  });
  return { data };
}

export async function listInterviews(
  scope: MemberScope,
  { firstDay, lastDay, interviewerId }: ParsedInputOf<typeof api.listInterviews>,
): Promise<Listing> {
  const { member } = scope;
  if (interviewerId) await findOwned(scope, users, interviewerId);
  const condition = and(
    startsIn(firstDay, lastDay),
    interviewerId ? isInterviewOf(interviewerId) : ne(interviews.status, 'cancelled'),
    or(inJobsOf(member, resumes.jobId) ?? sql`true`, isInterviewOf(member.id)),
  );
  return present(scope, await selectMeetings(scope, condition));
}

export async function listResumeInterviews(
  scope: MemberScope,
  { id }: { id: number },
): Promise<Listing> {
  await findResume(scope, id);
  return present(scope, (await selectMeetings(scope, eq(interviews.resumeId, id))).reverse());
}
