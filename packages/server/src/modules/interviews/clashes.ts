import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/interviews';
import { and, arrayOverlaps, eq, gt, lt, ne, or, type SQL, sql } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import type { MemberScope } from '../../platform/http/caller';
import { findAllOwned, findOwned } from '../company/owned-records';
import { fullName } from '../members/full-name';
import { users } from '../members/tables';
import { findResume } from '../resumes/find-resume';
import { resumes } from '../resumes/tables';
import { interviews } from './tables';
import { endOf, type Period } from './times';

interface Attendees {
  candidateId: number;
  interviewerIds: number[];
}

/** The interviews in this period that any of these people has. */
export function busyTimes(
  { db }: CompanyScope,
  { candidateId, interviewerIds }: Attendees,
  period: Period,
  exceptId?: number | null,
): Promise<(Period & Attendees)[]> {
  const { startsAt, endsAt } = interviews;
  return db
    .select({
      startsAt,
      endsAt,
      interviewerIds: interviews.interviewerIds,
      candidateId: resumes.candidateId,
    })
    .from(interviews)
    .innerJoin(resumes, eq(resumes.id, interviews.resumeId))
    .where(
      and(
        eq(interviews.status, 'scheduled'),
        lt(startsAt, period.endsAt),
        gt(endsAt, period.startsAt),
        or(
          arrayOverlaps(interviews.interviewerIds, interviewerIds),
          eq(resumes.candidateId, candidateId),
        ),
        exceptId ? ne(interviews.id, exceptId) : undefined,
      ),
    )
    .orderBy(startsAt);
}

/** The same as a column, for interviews joined to their resumes. A day bounds the index scan. */
export const hasClash: SQL<boolean> = sql`(
  interviews.status = 'scheduled' and interviews.ends_at > now() and exists (
    select from interviews as other join resumes as theirs on theirs.id = other.resume_id
    where other.id <> interviews.id and other.status = 'scheduled'
      and other.starts_at > interviews.starts_at - interval '1 day'
      and other.starts_at < interviews.ends_at and other.ends_at > interviews.starts_at
      and (other.interviewer_ids && interviews.interviewer_ids
        or theirs.candidate_id = resumes.candidate_id)
  )
)`;

/** It says who is busy and when, but not with whom: that may be in a job closed to the caller. */
export async function listClashes(
  scope: MemberScope,
  { id, interviewerIds, exceptId, startsAt, minutes }: ParsedInputOf<typeof api.listClashes>,
): Promise<{ data: (Period & { names: string[] })[] }> {
  const { resume } = await findResume(scope, id, 'canSchedule');
  const panel = await findAllOwned(scope, users, interviewerIds);
  if (exceptId) await findOwned(scope, interviews, exceptId);
  const period = { startsAt, endsAt: endOf(startsAt, minutes) };
  const busy = await busyTimes(scope, { ...resume, interviewerIds }, period, exceptId);
  return {
    data: busy.map((other) => ({
      ...other,
      names: [
        ...panel.filter((member) => other.interviewerIds.includes(member.id)),
        ...(other.candidateId === resume.candidateId ? [resume] : []),
      ].map(fullName),
    })),
  };
}
