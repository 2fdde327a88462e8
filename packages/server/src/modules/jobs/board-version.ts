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
