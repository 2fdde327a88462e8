import { pgTable, text } from 'drizzle-orm/pg-core';
import { ownedColumns, tenancy } from '../company/tenancy';

export const rejectReasons = pgTable(
  'reject_reasons',
  { ...ownedColumns(), name: text().notNull() },
  tenancy,
);
