import { pgTable, text } from 'drizzle-orm/pg-core';
import { catalogueColumns } from '../catalogues/columns';
import { tenancy } from '../company/tenancy';

export const competencies = pgTable(
  'competencies',
  { ...catalogueColumns(), description: text() },
  tenancy,
);
