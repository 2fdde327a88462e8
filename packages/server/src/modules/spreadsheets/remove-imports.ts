import { and, eq, lt, type SQL } from 'drizzle-orm';
import { secondsFromNow } from '../../platform/database/columns';
import type { Scope } from '../../platform/database/scope';
import type { Member } from '../../platform/http/caller';
import { asMember, type RequestContext } from '../../platform/http/route';
import { hourly, type Task } from '../../platform/queue/task';
import { found } from '../../platform/refusal';
import { releaseFile } from '../../platform/storage/uploads';
import { resumeExports, resumeImports } from './tables';

/** With a sweep each hour, nothing lasts longer than a day. */
const keptSeconds = 23 * 3600;

/** Returns the keys of their files, which are released in case removing them fails. */
export async function deleteImports(scope: Scope, which: SQL | undefined): Promise<string[]> {
  const deleted = await scope.db
    .delete(resumeImports)
    .where(which)
    .returning({ key: resumeImports.storageKey });
  for (const { key } of deleted) await releaseFile(scope, key);
  return deleted.map(({ key }) => key);
}

export async function deleteImport(
  context: RequestContext<Member>,
  { id }: { id: number },
): Promise<void> {
  const isOwn = and(eq(resumeImports.id, id), eq(resumeImports.memberId, context.caller.id));
  const [key] = await asMember(context, (scope) => deleteImports(scope, isOwn));
  await context.storage.remove(found(key));
}

export const sweepSpreadsheets: Task = hourly(
  'sweep-spreadsheets',
  async ({ database, storage }) => {
    const keys = await database.asSystem('queue', async (scope) => {
      await scope.db
        .delete(resumeExports)
        .where(lt(resumeExports.createdAt, secondsFromNow(-3600)));
      return deleteImports(scope, lt(resumeImports.createdAt, secondsFromNow(-keptSeconds)));
    });
    await Promise.all(keys.map((key) => storage.remove(key)));
  },
);
