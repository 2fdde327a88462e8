import { eq } from 'drizzle-orm';
import type { RequestContext } from '../../platform/http/route';
import { found } from '../../platform/refusal';
import { replaceImage } from '../images/images';
import type { jobBoards } from '../job-boards/tables';
import type { publishers } from '../publishers/tables';

export function setLogo(
  { database, uploads }: RequestContext,
  table: typeof publishers | typeof jobBoards,
  id: number,
): Promise<void> {
  return database.asSystem('operator', async (scope) => {
    const isIt = eq(table.id, id);
    const [owner] = await scope.db
      .select({ logoKey: table.logoKey })
      .from(table)
      .where(isIt)
      .for('no key update');
    const logoKey = await replaceImage(scope, found(owner).logoKey, uploads[0]);
    await scope.db.update(table).set({ logoKey }).where(isIt);
  });
}
