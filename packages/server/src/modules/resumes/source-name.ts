import { eq, type SQL, sql } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { jobBoards } from '../job-boards/tables';
import { links } from '../links/tables';
import { publishers } from '../publishers/tables';
import type { ResumeRecord } from './tables';

/** `sourceNameOf`, for a condition on resumes. */
export const sourceName: SQL<string | null> = sql`coalesce(
  (select name from links where links.id = resumes.link_id),
  (select name from publishers where publishers.id = resumes.publisher_id),
  (select name from job_boards where job_boards.id = resumes.job_board_id))`;

/** The link, publisher or job board that a resume came by. */
export async function sourceNameOf(
  { db }: CompanyScope,
  { linkId, publisherId, jobBoardId }: ResumeRecord,
): Promise<string | null> {
  const id = linkId ?? publisherId ?? jobBoardId;
  if (!id) return null;
  const table = linkId ? links : publisherId ? publishers : jobBoards;
  const [source] = await db.select({ name: table.name }).from(table).where(eq(table.id, id));
  return source?.name ?? null;
}
