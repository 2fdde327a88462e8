import { boolean, date, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { ownedColumns, tenancy } from '../company/tenancy';

export const holidays = pgTable(
  'holidays',
  {
    ...ownedColumns(),
    name: text().notNull(),
    date: date().notNull(),
    days: integer().notNull(),
    isYearly: boolean().notNull(),
  },
  (table) => tenancy(table),
);
