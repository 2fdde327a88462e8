import type { NoticeChoices } from '@jazb/core/domain';
import type { UserType } from '@jazb/core/session';
import { sql } from 'drizzle-orm';
import { check, date, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { instant, instantOfInsert } from '../../platform/database/columns';
import { belongsTo, optionalCompanyId, ownedColumns, tenancy } from '../company/tenancy';
import { departments } from '../departments/tables';
import { roles } from '../roles/tables';

/** Everyone who can log in. An employer is a member of one company; the others of none. */
export const users = pgTable(
  'users',
  {
    ...ownedColumns(),
    companyId: optionalCompanyId(),
    type: text().$type<UserType>().notNull(),
    /** Null once they have been removed. */
    roleId: integer(),
    departmentId: integer(),
    firstName: text().notNull(),
    lastName: text().notNull(),
    email: text(),
    mobile: text(),
    passwordHash: text().notNull(),
    genderId: integer(),
    post: text(),
    personnelCode: text(),
    photoKey: text(),
    /** Who decides on requests in their place, to the end of that Tehran day. */
    standInId: integer(),
    standInUntil: date(),
    noticeChoices: jsonb().$type<NoticeChoices>().notNull().default({}),
    createdAt: instantOfInsert(),
    removedAt: instant(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'roleId', roles),
    belongsTo(table, 'departmentId', departments),
    belongsTo(table, 'standInId', table),
    unique('users_email_key').on(table.email, table.type),
    unique('users_mobile_key').on(table.mobile, table.type),
    check('employer_has_company', sql`(type = 'employer') = (company_id is not null)`),
  ],
);

export type User = typeof users.$inferSelect;
export type NewUser = Omit<typeof users.$inferInsert, 'type'>;
