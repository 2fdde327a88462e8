import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { ownedColumns, tenancy } from '../company/tenancy';

/** Logos and members' photos. Whoever holds the key may see one. */
export const images = pgTable(
  'images',
  {
    ...ownedColumns(),
    key: text().notNull().unique(),
    type: text().notNull(),
    size: integer().notNull(),
  },
  tenancy,
);
