// What makes a table a company's: the column, the policy, and keys that cannot cross companies.
import {
  getTableName,
  type HasDefault,
  type IsIdentity,
  type IsPrimaryKey,
  type NotNull,
  sql,
} from 'drizzle-orm';
import {
  type ForeignKeyBuilder,
  foreignKey,
  integer,
  type PgColumn,
  type PgIntegerBuilderInitial,
  type PgTableExtraConfigValue,
  pgPolicy,
  unique,
} from 'drizzle-orm/pg-core';
import { companies, currentCompanyId } from './tables';

type Integer = PgIntegerBuilderInitial<''>;

interface Owned {
  id: PgColumn;
  companyId: PgColumn;
}

/** For a table that also has rows of no company. It fills itself in a company's scope. */
export function optionalCompanyId(): HasDefault<Integer> {
  return integer()
    .default(currentCompanyId)
    .references(() => companies.id);
}

export function ownedColumns(firstId = 1): {
  id: IsIdentity<IsPrimaryKey<NotNull<Integer>>, 'byDefault'>;
  companyId: NotNull<HasDefault<Integer>>;
} {
  return {
    id: integer().primaryKey().generatedByDefaultAsIdentity({ startWith: firstId }),
    companyId: optionalCompanyId().notNull(),
  };
}

export function tenancy(table: Owned): PgTableExtraConfigValue[] {
  return [
    pgPolicy('tenant', { using: sql`company_id = ${currentCompanyId}` }),
    unique(`${getTableName(table.id.table)}_company_key`).on(table.companyId, table.id),
  ];
}

/** Foreign-key checks ignore policies, so the key itself must include the company. */
export function belongsTo<Table extends Owned>(
  table: Table,
  column: keyof Table & string,
  target: Owned,
): ForeignKeyBuilder {
  return foreignKey({
    name: `${getTableName(table.id.table)}_${column.replace(/[A-Z]/g, '_$&').toLowerCase()}_fk`,
    columns: [table.companyId, table[column] as PgColumn],
    foreignColumns: [target.companyId, target.id],
  });
}
