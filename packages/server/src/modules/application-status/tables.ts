import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';
import { ownedColumns, tenancy } from '../company/tenancy';
import { partOfResume } from '../resumes/tables';

export const statusLinks = pgTable(
  'status_links',
  {
    ...ownedColumns(),
    resumeId: integer().notNull(),
    tokenHash: text().notNull().unique(),
    expiresAt: instant().notNull(),
  },
  (table) => [...tenancy(table), partOfResume(table), index().on(table.resumeId)],
);
