import { sql } from 'drizzle-orm';
import { integer, pgPolicy, pgTable, text } from 'drizzle-orm/pg-core';

/** The outside job boards: 1, 3 and 4. */
export const jobBoards = pgTable(
  'job_boards',
  {
    id: integer().primaryKey(),
    name: text().notNull(),
    panelUrl: text().notNull(),
    logoKey: text(),
  },
  () => [pgPolicy('anyone_reads', { for: 'select', using: sql`true` })],
);
