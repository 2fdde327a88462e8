// What every list that a company keeps has in common: distinct names, a default, gentle deletion.

import { fold } from '@jazb/core';
import { msg } from '@lingui/core/macro';
import { and, eq, isNull, ne } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { now } from '../../platform/database/columns';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import type { MemberScope } from '../../platform/http/caller';
import { conflict, found, invalid } from '../../platform/refusal';
import { audit } from '../audit-log/audit';
import type { DeletedKind } from '../audit-log/wording';
import { lockCompany } from '../company/lock-company';
import { keepListWithinPlan } from '../plan-limits/within-plan';

export type CatalogueTable = PgTable & {
  id: PgColumn;
  name: PgColumn;
  deletedAt: PgColumn;
  isDefault?: PgColumn;
};
export type Entry<Table extends CatalogueTable> = Table['$inferSelect'] & {
  id: number;
  name: string;
};
export type EntryValues<Table extends CatalogueTable> = Omit<Table['$inferInsert'], 'isDefault'> & {
  name: string;
  isDefault?: boolean | null;
};

const maxEntries = 500;

export async function listEntries<Table extends CatalogueTable>(
  { db }: CompanyScope,
  table: Table,
): Promise<Entry<Table>[]> {
  const rows = await db
    .select()
    .from(table as PgTable)
    .where(isNull(table.deletedAt))
    .orderBy(table.id);
  return rows as Entry<Table>[];
}

/** An entry that can still be chosen, or a 404. */
export async function findEntry<Table extends CatalogueTable>(
  { db }: CompanyScope,
  table: Table,
  id: number,
): Promise<Entry<Table>> {
  const [row] = await db
    .select()
    .from(table as PgTable)
    .where(and(eq(table.id, id), isNull(table.deletedAt)));
  return found(row) as Entry<Table>;
}

export function isSameName(a: string, b: string): boolean {
  const [first, second] = [a, b].map((name) => fold(name).replaceAll(' ', '') || name);
  return first === second;
}

/** Makes an entry the only default. */
export async function makeDefault(
  { db }: CompanyScope,
  table: CatalogueTable,
  id: number,
): Promise<void> {
  await db.update(table).set({ isDefault: false }).where(ne(table.id, id));
  await db.update(table).set({ isDefault: true }).where(eq(table.id, id));
}

/** Adds an entry or, given an id, replaces one. Its name must differ from its `isRival`s'. */
export async function saveEntry<Table extends CatalogueTable>(
  scope: CompanyScope,
  table: Table,
  { id, isDefault, ...values }: Partial<EntryValues<Table>> & { id?: number; name: string },
  isRival: (other: Entry<Table>) => boolean = () => true,
): Promise<{ id: number }> {
  const { db } = scope;
  await lockCompany(scope);
  if (id) await findEntry(scope, table, id);
  const others = (await listEntries(scope, table)).filter(
    (entry) => entry.id !== id && isRival(entry),
  );
  if (others.some(({ name }) => isSameName(name, values.name))) {
    throw invalid({ name: msg`This name is already in use` }, 409);
  }
  if (others.length >= maxEntries) throw conflict(msg`A list may hold at most 500 entries`);

  const target = table as CatalogueTable;
  if (id) await db.update(target).set(values).where(eq(table.id, id));
  const saved = id
    ? { id }
    : ((await one(db.insert(target).values(values).returning({ id: table.id }))) as { id: number });
  if (isDefault) await makeDefault(scope, table, saved.id);
  if (!id) await keepListWithinPlan(scope, table);
  return saved;
}

export async function deleteEntry(
  scope: MemberScope,
  table: CatalogueTable,
  id: number,
  kind: DeletedKind,
): Promise<void> {
  await lockCompany(scope);
  const entry = await findEntry(scope, table, id);
  if ('isDefault' in entry && entry.isDefault) {
    throw conflict(msg`The default cannot be deleted. Make another one the default first.`);
  }
  await scope.db.update(table).set({ deletedAt: now }).where(eq(table.id, id));
  await audit(scope, 'deleted', { kind, name: entry.name });
}
