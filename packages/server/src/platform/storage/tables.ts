import { sql } from 'drizzle-orm';
import { pgPolicy, pgTable, text } from 'drizzle-orm/pg-core';
import { instantOfInsert } from '../database/columns';

/** Stored bytes that no record refers to yet. Any scope may claim one whose key it holds. */
export const pendingUploads = pgTable(
  'pending_uploads',
  { key: text().primaryKey(), createdAt: instantOfInsert() },
  () => [pgPolicy('anyone', { using: sql`true` })],
);
