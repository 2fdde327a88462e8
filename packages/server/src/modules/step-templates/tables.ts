import type { StepOutline } from '@jazb/core/contract/step-templates';
import { sql } from 'drizzle-orm';
import { boolean, jsonb, pgTable, uniqueIndex } from 'drizzle-orm/pg-core';
import { catalogueColumns } from '../catalogues/columns';
import { tenancy } from '../company/tenancy';

export const stepTemplates = pgTable(
  'step_templates',
  {
    ...catalogueColumns(),
    isDefault: boolean().notNull().default(false),
    steps: jsonb().$type<StepOutline[]>().notNull(),
  },
  (table) => [
    ...tenancy(table),
    uniqueIndex('step_templates_one_default').on(table.companyId).where(sql`is_default`),
  ],
);
