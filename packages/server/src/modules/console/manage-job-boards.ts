import type { ParsedInputOf } from '@jazb/core/contract';
import type { JobBoard } from '@jazb/core/contract/job-boards';
import type * as api from '@jazb/core/contract/operator-publishing';
import { eq } from 'drizzle-orm';
import type { Scope } from '../../platform/database/scope';
import { found } from '../../platform/refusal';
import { presentBoard } from '../job-boards/boards';
import { jobBoards } from '../job-boards/tables';

export async function listManagedJobBoards({ db }: Scope): Promise<{ data: JobBoard[] }> {
  return { data: (await db.select().from(jobBoards).orderBy(jobBoards.id)).map(presentBoard) };
}

export async function updateJobBoard(
  { db }: Scope,
  { id, ...details }: ParsedInputOf<typeof api.updateJobBoard>,
): Promise<void> {
  found((await db.update(jobBoards).set(details).where(eq(jobBoards.id, id)).returning())[0]);
}
