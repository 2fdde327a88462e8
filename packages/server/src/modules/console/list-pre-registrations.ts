import type { PreRegistration } from '@jazb/core/contract/operator-installation';
import { and, eq, exists, getTableColumns, or, sql } from 'drizzle-orm';
import { newestFirst, type Page, type PageRequest } from '../../platform/database/paging';
import type { Scope } from '../../platform/database/scope';
import { preRegistrations } from '../auth/tables';
import { users } from '../members/tables';

type Row = Omit<PreRegistration, 'createdAt'> & { createdAt: Date };

export async function listPreRegistrations({ db }: Scope, page: PageRequest): Promise<Page<Row>> {
  const { id, email, mobile, createdAt, usedAt, expiresAt } = preRegistrations;
  const hasAccount = exists(
    db
      .select({ id: users.id })
      .from(users)
      .where(and(eq(users.type, 'employer'), or(eq(users.email, email), eq(users.mobile, mobile)))),
  );
  const status = sql<Row['status']>`case when ${hasAccount} then 'registered'
    when ${usedAt} is not null then 'opened' when ${expiresAt} < now() then 'expired' else 'sent' end`;
  const pager = newestFirst<Row>({ time: createdAt, id }, (row) => row.createdAt, page);
  const rows = await db
    .select({ ...getTableColumns(preRegistrations), status })
    .from(preRegistrations)
    .where(pager.where)
    .orderBy(...pager.orderBy)
    .limit(pager.limit);
  return pager.toPage(rows, await db.$count(preRegistrations));
}
