import { pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';

/** The latest code sent to a number or address for one purpose. Both are kept only as digests. */
export const verificationCodes = pgTable('verification_codes', {
  subject: text().primaryKey(),
  digest: text().notNull(),
  expiresAt: instant().notNull(),
});
