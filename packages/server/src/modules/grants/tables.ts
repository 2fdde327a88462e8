import { date, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instantOfInsert } from '../../platform/database/columns';
import { ownedColumns, tenancy } from '../company/tenancy';

/** Days of a plan, or credit, that an operator gave a company. A trigger refuses to change it. */
export const grants = pgTable(
  'grants',
  {
    ...ownedColumns(),
    operatorName: text().notNull(),
    reason: text().notNull(),
    planName: text(),
    days: integer(),
    endsOn: date(),
    /** In rials. */
    amount: integer(),
    createdAt: instantOfInsert(),
  },
  (table) => tenancy(table),
);
