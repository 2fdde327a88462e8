import type { PlanLimits } from '@jazb/core/contract/profile';
import { sql } from 'drizzle-orm';
import { boolean, integer, jsonb, pgPolicy, pgTable, text } from 'drizzle-orm/pg-core';

export const plans = pgTable(
  'plans',
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    name: text().notNull(),
    isTrial: boolean().notNull().default(false),
    limits: jsonb().$type<PlanLimits>().notNull(),
  },
  () => [pgPolicy('anyone_reads', { for: 'select', using: sql`true` })],
);
