import { adPath } from '@jazb/core/contract/board-address';
import { hostedBoards } from '@jazb/core/domain';
import { and, eq, inArray, min, type SQL, sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/connection';
import { boardUrlOf, type Settings } from '../../platform/settings';
import { jobs } from '../jobs/tables';
import { publications, publishers } from '../publishers/tables';

/** For a query of `jobs`: the first of our boards that shows the job. */
export function homeBoardId(db: Db): SQL<number | null> {
  const hostedIds = hostedBoards.map(({ publisherId }) => publisherId);
  return sql`(${db
    .select({ id: min(publishers.id) })
    .from(publications)
    .innerJoin(publishers, and(eq(publishers.id, publications.publisherId), publishers.isActive))
    .where(
      and(
        eq(publications.jobId, jobs.id),
        eq(publications.status, 'approved'),
        inArray(publishers.id, hostedIds),
      ),
    )})`;
}

export function careersUrl(settings: Settings, company: string, jobId?: number): string {
  const query = new URLSearchParams({ company, ...(jobId && { job: String(jobId) }) });
  return `${settings.publicUrl}/jobOpportunity?${query}`;
}

/** An outside publisher's ad opens on our own board, and is still credited to that publisher. */
export function adUrl(
  settings: Settings,
  publisherId: number,
  job: { id: number; title: string },
): string {
  const board = hostedBoards.find((each) => each.publisherId === publisherId) ?? hostedBoards[0];
  return boardUrlOf(settings) + adPath(board.path, publisherId, job);
}

/** One job can be on four boards and a careers page. Search engines are told of one address. */
export async function canonicalUrl(
  { db, settings }: { db: Db; settings: Settings },
  job: { id: number; title: string; company: { slug: string } },
): Promise<string> {
  const [home] = await db
    .select({ id: homeBoardId(db) })
    .from(jobs)
    .where(eq(jobs.id, job.id));
  return home?.id ? adUrl(settings, home.id, job) : careersUrl(settings, job.company.slug, job.id);
}
