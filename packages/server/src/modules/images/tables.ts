import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { optionalCompanyId, ownedColumns, tenancy } from '../company/tenancy';

/** Logos and members' photos. Whoever holds the key may see one. */
export const images = pgTable(
  'images',
  {
    ...ownedColumns(),
    /** Null for the logo of a publisher or a job board. */
    companyId: optionalCompanyId(),
    key: text().notNull().unique(),
    type: text().notNull(),
    size: integer().notNull(),
  },
  tenancy,
);
