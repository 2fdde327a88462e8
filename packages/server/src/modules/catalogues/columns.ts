import type { NotNull } from 'drizzle-orm';
import { type PgTextBuilderInitial, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';
import { ownedColumns } from '../company/tenancy';

/** A deleted entry is only hidden, so that the records which used it can still show it. */
export function catalogueColumns(): ReturnType<typeof ownedColumns> & {
  name: NotNull<PgTextBuilderInitial<'', [string, ...string[]]>>;
  deletedAt: ReturnType<typeof instant>;
} {
  return { ...ownedColumns(), name: text().notNull(), deletedAt: instant() };
}
