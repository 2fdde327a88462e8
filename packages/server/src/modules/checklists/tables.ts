import type { StepKind } from '@jazb/core/domain';
import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { catalogueColumns } from '../catalogues/columns';
import { tenancy } from '../company/tenancy';

export const checklists = pgTable(
  'checklists',
  {
    ...catalogueColumns(),
    stepKind: text().$type<StepKind>(),
    items: jsonb().$type<{ text: string }[]>().notNull(),
  },
  tenancy,
);
