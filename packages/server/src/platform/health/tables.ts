import { pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../database/columns';

export const providerHealth = pgTable('provider_health', {
  provider: text().primaryKey(),
  succeededAt: instant(),
  failedAt: instant(),
  /** Of the last failure, as `faultOf` gives it. */
  fault: text(),
});
