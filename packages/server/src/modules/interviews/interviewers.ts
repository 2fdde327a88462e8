import { msg } from '@lingui/core/macro';
import { and, arrayContains, eq, inArray, ne, type SQL } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import type { MemberScope } from '../../platform/http/caller';
import { invalid } from '../../platform/refusal';
import { findMember } from '../members/find-member';
import { fullName } from '../members/full-name';
import { type Colleague, listColleagues } from '../members/list-colleagues';
import { users } from '../members/tables';
import { rightsOf } from '../roles/rights-of';
import { interviews } from './tables';

export function isInterviewOf(memberId: number): SQL | undefined {
  return and(
    arrayContains(interviews.interviewerIds, [memberId]),
    ne(interviews.status, 'cancelled'),
  );
}

export async function isInterviewer(
  { db, member }: MemberScope,
  resumeId: number,
): Promise<boolean> {
  const isTheirs = and(eq(interviews.resumeId, resumeId), isInterviewOf(member.id));
  return (await db.$count(interviews, isTheirs)) > 0;
}

/** Those who may open a resume because they interview its candidate. */
export async function interviewersOf(scope: CompanyScope, resumeId: number): Promise<Colleague[]> {
  const panels = await scope.db
    .select({ ids: interviews.interviewerIds })
    .from(interviews)
    .where(and(eq(interviews.resumeId, resumeId), ne(interviews.status, 'cancelled')));
  const ids = panels.flatMap((panel) => panel.ids);
  if (ids.length === 0) return [];
  return (await listColleagues(scope)).filter((each) => each.canInterview && ids.includes(each.id));
}

/**
 * Whoever takes an interviewer's time holds their row until the transaction ends, so a slot that
 * is then found free stays free. It comes after the job's lock.
 */
export async function lockInterviewers({ db }: CompanyScope, ids: number[]): Promise<void> {
  await db
    .select({ id: users.id })
    .from(users)
    .where(inArray(users.id, ids))
    .orderBy(users.id)
    .for('no key update');
}

export async function requireInterviewers(scope: CompanyScope, ids: number[]): Promise<void> {
  for (const id of ids) {
    const member = await findMember(scope, id);
    if (rightsOf(member.role).includes('resumes.view')) continue;
    const name = fullName(member);
    throw invalid({
      interviewerIds: msg`${name} cannot interview, because their role may not see resumes`,
    });
  }
}
