import type { BulkResult } from '@jazb/core/contract/bulk';
import type { ResumeSelection } from '@jazb/core/contract/resume-filter';
import { and } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import { markBoardsChanged } from '../jobs/board-version';
import { findJobOrPool } from '../jobs/job-access';
import type { JobRecord } from '../jobs/tables';
import { selectionCondition } from '../resumes/resume-filter';
import { type ResumeRecord, resumes } from '../resumes/tables';
import { Tally } from './tally';

const { id, jobId, stepId, boardStepId, firstName, lastName, tagIds, assigneeId } = resumes;
const columns = { id, jobId, stepId, boardStepId, firstName, lastName, tagIds, assigneeId };

export type Selected = Pick<ResumeRecord, keyof typeof columns>;

/**
 * Hands `act` the selected resumes of each job in which the member may move resumes, with those
 * jobs locked, and any other that it will change.
 */
export async function forEachJob(
  scope: MemberScope,
  selection: ResumeSelection,
  act: (job: JobRecord, selected: Selected[], tally: Tally) => Promise<void>,
  otherJobIds: number[] = [],
): Promise<BulkResult> {
  const { db, i18n } = scope;
  const condition = await selectionCondition(scope, selection);
  const jobIds = (await db.selectDistinct({ jobId }).from(resumes).where(condition)).map(
    (row) => row.jobId,
  );
  await markBoardsChanged(scope, [...jobIds, ...otherJobIds]);
  const selected = await db
    .select(columns)
    .from(resumes)
    .where(and(condition, isAnyOf(jobId, jobIds)))
    .orderBy(id);

  const tally = new Tally();
  tally.skip('gone', [], countGone(selection, selected.length));
  for (const eachId of jobIds) {
    const { job, permissions } = await findJobOrPool(scope, eachId);
    const own = selected.filter((resume) => resume.jobId === eachId);
    if (permissions.canMoveResumes) await act(job, own, tally);
    else tally.skip('noAccess', own);
  }
  return tally.result(i18n);
}

export function idsOf(selected: { id: number }[]): number[] {
  return selected.map((each) => each.id);
}

/** How many of those picked one by one were not found. */
export function countGone(selection: ResumeSelection, foundCount: number): number {
  if (!selection.resumes || selection.filter) return 0;
  const wanted = new Set(idsOf(selection.resumes));
  for (const exceptId of selection.exceptIds ?? []) wanted.delete(exceptId);
  return wanted.size - foundCount;
}
