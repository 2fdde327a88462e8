import { eq, sql } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { jobs } from './tables';

/**
 * Tells open boards to reload. It also locks the job until the transaction ends, so an operation
 * that calls it first sees steps and resumes that nobody else is changing.
 */
export async function markBoardChanged({ db }: CompanyScope, jobId: number): Promise<void> {
  await db
    .update(jobs)
    .set({ boardVersion: sql`${jobs.boardVersion} + 1` })
    .where(eq(jobs.id, jobId));
}

/** In the order of their ids, so that two operations never each hold a job that the other wants. */
export async function markBoardsChanged(scope: CompanyScope, jobIds: number[]): Promise<void> {
  for (const jobId of [...new Set(jobIds)].sort((a, b) => a - b))
    await markBoardChanged(scope, jobId);
}
