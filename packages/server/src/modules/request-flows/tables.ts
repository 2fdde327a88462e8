import type { FlowStep } from '@jazb/core/contract/request-flows';
import { sql } from 'drizzle-orm';
import { boolean, integer, jsonb, pgTable, uniqueIndex } from 'drizzle-orm/pg-core';
import { catalogueColumns } from '../catalogues/columns';
import { tenancy } from '../company/tenancy';

export const requestFlows = pgTable(
  'request_flows',
  {
    ...catalogueColumns(),
    isDefault: boolean().notNull().default(false),
    departmentIds: integer().array().notNull(),
    steps: jsonb().$type<FlowStep[]>().notNull(),
  },
  (table) => [
    ...tenancy(table),
    uniqueIndex('request_flows_one_default').on(table.companyId).where(sql`is_default`),
  ],
);
