import { sql } from 'drizzle-orm';
import { boolean, check, pgTable, text } from 'drizzle-orm/pg-core';
import { instantOfInsert } from '../database/columns';

/** One row while maintenance is on, and none otherwise. */
export const maintenance = pgTable(
  'maintenance',
  { isOn: boolean().primaryKey().default(true), message: text(), since: instantOfInsert() },
  () => [check('maintenance_one_row', sql`is_on`)],
);
