import type { HistoryEntry } from '@jazb/core/contract/resume-shapes';
import { desc, eq } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import type { Presentable } from '../../platform/http/route';
import { fullName } from '../members/full-name';
import { users } from '../members/tables';
import { resumeHistory } from './tables';

export async function historyOf(
  { db }: CompanyScope,
  resumeId: number,
): Promise<Presentable<HistoryEntry>[]> {
  const rows = await db
    .select({
      entry: resumeHistory,
      actor: { firstName: users.firstName, lastName: users.lastName },
    })
    .from(resumeHistory)
    .leftJoin(users, eq(users.id, resumeHistory.actorId))
    .where(eq(resumeHistory.resumeId, resumeId))
    .orderBy(desc(resumeHistory.id));
  return rows.map(({ entry, actor }) => ({
    ...entry,
    ...entry.details,
    actorName: actor && fullName(actor),
  }));
}
