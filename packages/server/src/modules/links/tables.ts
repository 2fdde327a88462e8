import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instantOfInsert } from '../../platform/database/columns';
import { catalogueColumns } from '../catalogues/columns';
import { belongsTo, tenancy } from '../company/tenancy';
import { jobs } from '../jobs/tables';

export const links = pgTable(
  'links',
  {
    ...catalogueColumns(),
    jobId: integer().notNull(),
    description: text(),
    code: text().notNull().unique(),
    createdAt: instantOfInsert(),
  },
  (table) => [...tenancy(table), belongsTo(table, 'jobId', jobs)],
);
