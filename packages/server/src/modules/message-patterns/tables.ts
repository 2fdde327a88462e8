import type { PatternChannel, PatternType } from '@jazb/core/domain';
import { pgTable, text } from 'drizzle-orm/pg-core';
import { catalogueColumns } from '../catalogues/columns';
import { tenancy } from '../company/tenancy';

export const messagePatterns = pgTable(
  'message_patterns',
  {
    ...catalogueColumns(),
    type: text().$type<PatternType>().notNull(),
    channel: text().$type<PatternChannel>().notNull(),
    subject: text(),
    text: text().notNull(),
  },
  tenancy,
);
export type PatternRecord = typeof messagePatterns.$inferSelect;
