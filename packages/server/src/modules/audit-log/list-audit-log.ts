import { addDays, endOfTehranDay } from '@jazb/core';
import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/audit-log';
import { msg } from '@lingui/core/macro';
import { and, eq, gte, inArray, lt } from 'drizzle-orm';
import { newestFirst } from '../../platform/database/paging';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { findOwned } from '../company/owned-records';
import { memberNames } from '../members/member-names';
import { users } from '../members/tables';
import { auditLog } from './tables';
import { describeEntry, typesIn } from './wording';

export async function listAuditLog(
  scope: MemberScope,
  { category, actorId, from, to, ...page }: ParsedInputOf<typeof api.listAuditLog>,
): Promise<Presentable<OutputOf<typeof api.listAuditLog>>> {
  const { db, i18n } = scope;
  if (actorId) await findOwned(scope, users, actorId);
  const filter = and(
    category ? inArray(auditLog.type, typesIn(category)) : undefined,
    actorId ? eq(auditLog.actorId, actorId) : undefined,
    from ? gte(auditLog.at, endOfTehranDay(addDays(from, -1))) : undefined,
    to ? lt(auditLog.at, endOfTehranDay(to)) : undefined,
  );
  const pager = newestFirst<{ id: number; at: Date }>(
    { time: auditLog.at, id: auditLog.id },
    ({ at }) => at,
    page,
  );
  const rows = await db
    .select()
    .from(auditLog)
    .where(and(filter, pager.where))
    .orderBy(...pager.orderBy)
    .limit(pager.limit);
  const nameOf = await memberNames(scope);
  const entries = rows.map((row) => ({
    ...row,
    ...describeEntry(row.type, row.details, i18n),
    actorName: row.actorId ? nameOf(row.actorId).name : i18n._(msg`Automatic`),
  }));
  return pager.toPage(entries, await db.$count(auditLog, filter));
}
