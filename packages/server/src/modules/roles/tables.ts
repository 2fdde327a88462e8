import type { Right } from '@jazb/core/access';
import { boolean, pgTable, text } from 'drizzle-orm/pg-core';
import { ownedColumns, tenancy } from '../company/tenancy';

export const roles = pgTable(
  'roles',
  {
    ...ownedColumns(),
    name: text().notNull(),
    description: text(),
    rights: text().array().$type<Right[]>().notNull(),
    /** Holds every right, those of later releases too, whatever `rights` lists. */
    isSenior: boolean().notNull().default(false),
  },
  tenancy,
);

export type Role = typeof roles.$inferSelect;
