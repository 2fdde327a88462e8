import type { HistoryEntry } from '@jazb/core/contract/resume-shapes';
import { desc, eq, sql } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import type { ActingScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { fullName } from '../members/full-name';
import { users } from '../members/tables';
import { type HistoryDetails, resumeHistory } from './tables';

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
    .orderBy(desc(resumeHistory.at), desc(resumeHistory.id));
  return rows.map(({ entry, actor }) => ({
    ...entry,
    ...entry.details,
    actorName: actor && fullName(actor),
  }));
}

/** Writes the same entry, in each of these resumes' histories. */
export async function recordHistory(
  { db, member, rule }: ActingScope,
  resumeIds: number[],
  type: HistoryEntry['type'],
  details: HistoryDetails = {},
): Promise<void> {
  await db.execute(sql`
    insert into ${resumeHistory} (resume_id, type, actor_id, details)
    select unnest(${sql.param(resumeIds)}::integer[]), ${type}, ${member?.id ?? null}::integer, ${JSON.stringify({ ...details, ruleName: rule?.name })}::text::jsonb`);
}
