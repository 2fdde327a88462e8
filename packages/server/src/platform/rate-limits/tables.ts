import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../database/columns';

export const rateLimits = pgTable('rate_limits', {
  /** A digest, since the subject is often a mobile number or an address. */
  key: text().primaryKey(),
  count: integer().notNull(),
  resetsAt: instant().notNull(),
});
