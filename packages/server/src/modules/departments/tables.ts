import { integer, pgTable } from 'drizzle-orm/pg-core';
import { catalogueColumns } from '../catalogues/columns';
import { tenancy } from '../company/tenancy';

export const departments = pgTable(
  'departments',
  {
    ...catalogueColumns(),
    // No foreign key, since members point here too. Members are never deleted, only marked.
    headId: integer(),
  },
  tenancy,
);
