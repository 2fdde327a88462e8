import type { UserType } from '@jazb/core/session';
import { sql } from 'drizzle-orm';
import { check, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { instantOfInsert } from '../../platform/database/columns';
import { belongsTo, optionalCompanyId, ownedColumns, tenancy } from '../company/tenancy';
import { roles } from '../roles/tables';

/** Everyone who can log in. An employer is a member of one company; a job seeker of none. */
export const users = pgTable(
  'users',
  {
    ...ownedColumns(),
    companyId: optionalCompanyId(),
    type: text().$type<UserType>().notNull(),
    roleId: integer(),
    firstName: text().notNull(),
    lastName: text().notNull(),
    email: text(),
    mobile: text(),
    passwordHash: text().notNull(),
    genderId: integer(),
    post: text(),
    createdAt: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'roleId', roles),
    unique('users_email_key').on(table.email, table.type),
    unique('users_mobile_key').on(table.mobile, table.type),
    check('employer_has_company', sql`(type = 'employer') = (company_id is not null)`),
  ],
);

export type User = typeof users.$inferSelect;
export type NewUser = Omit<typeof users.$inferInsert, 'type'>;
