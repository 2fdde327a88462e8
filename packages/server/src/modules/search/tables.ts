import { customType, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { ownedColumns, tenancy } from '../company/tenancy';
import { partOfResume } from '../resumes/tables';

const tsvector = customType<{ data: string }>({ dataType: () => 'tsvector' });

/** Everything by which a resume can be found. Sensitive details and notes are not. */
export const resumeSearch = pgTable(
  'resume_search',
  {
    ...ownedColumns(),
    resumeId: integer().notNull().unique(),
    /** Folded, with ` | ` between fields so that no phrase spans two. */
    text: text().notNull(),
    tokens: tsvector().notNull(),
  },
  (table) => [
    ...tenancy(table),
    partOfResume(table),
    index('resume_search_tokens').using('gin', table.tokens),
  ],
);
