import type { Right } from '@jazb/core/access';
import { boolean, pgTable, text } from 'drizzle-orm/pg-core';
import { catalogueColumns } from '../catalogues/columns';
import { tenancy } from '../company/tenancy';

export const roles = pgTable(
  'roles',
  {
    ...catalogueColumns(),
    description: text(),
    rights: text().array().$type<Right[]>().notNull(),
    /** Holds every right, those of later releases too, whatever `rights` lists. */
    isSenior: boolean().notNull().default(false),
  },
  tenancy,
);

export type Role = typeof roles.$inferSelect;
