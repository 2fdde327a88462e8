import type { CustomField, FormField } from '@jazb/core/application';
import { sql } from 'drizzle-orm';
import { boolean, jsonb, pgTable, uniqueIndex } from 'drizzle-orm/pg-core';
import { catalogueColumns } from '../catalogues/columns';
import { tenancy } from '../company/tenancy';

export const forms = pgTable(
  'forms',
  {
    ...catalogueColumns(),
    isDefault: boolean().notNull().default(false),
    fields: jsonb().$type<FormField[]>().notNull(),
    customFields: jsonb().$type<CustomField[]>().notNull(),
  },
  (table) => [
    ...tenancy(table),
    uniqueIndex('forms_one_default').on(table.companyId).where(sql`is_default`),
  ],
);
