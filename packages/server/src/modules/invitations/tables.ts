import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, instantOfInsert } from '../../platform/database/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { departments } from '../departments/tables';
import { users } from '../members/tables';
import { roles } from '../roles/tables';

export const invitations = pgTable(
  'invitations',
  {
    ...ownedColumns(),
    /** An email address or a mobile number. */
    username: text().notNull(),
    roleId: integer().notNull(),
    departmentId: integer(),
    post: text(),
    personnelCode: text(),
    invitedById: integer().notNull(),
    digest: text().notNull().unique(),
    sentAt: instantOfInsert(),
    expiresAt: instant().notNull(),
    acceptedAt: instant(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'roleId', roles),
    belongsTo(table, 'departmentId', departments),
    belongsTo(table, 'invitedById', users),
  ],
);
export type Invitation = typeof invitations.$inferSelect;
