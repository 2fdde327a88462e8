import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, instantOfInsert } from '../../platform/database/columns';
import { belongsTo, optionalCompanyId, ownedColumns, tenancy } from '../company/tenancy';
import { users } from '../members/tables';

/** One login on one device. Deleting the row ends it on its next request. */
export const sessions = pgTable(
  'sessions',
  {
    ...ownedColumns(),
    companyId: optionalCompanyId(),
    userId: integer().notNull(),
    userAgent: text(),
    /** It is not a device, so it neither idles out nor ends with a change of password. */
    isApiKey: boolean().notNull().default(false),
    createdAt: instantOfInsert(),
    refreshedAt: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'userId', users).onDelete('cascade'),
    index().on(table.userId),
  ],
);

export const refreshTokens = pgTable(
  'refresh_tokens',
  {
    digest: text().primaryKey(),
    sessionId: integer()
      .notNull()
      .references(() => sessions.id, { onDelete: 'cascade' }),
    expiresAt: instant().notNull(),
    usedAt: instant(),
  },
  (table) => [index().on(table.sessionId)],
);

export const passwordResets = pgTable(
  'password_resets',
  {
    ...ownedColumns(),
    companyId: optionalCompanyId(),
    userId: integer().notNull(),
    digest: text().notNull().unique(),
    expiresAt: instant().notNull(),
  },
  (table) => [...tenancy(table), belongsTo(table, 'userId', users).onDelete('cascade')],
);

export const preRegistrations = pgTable('pre_registrations', {
  id: integer().primaryKey().generatedByDefaultAsIdentity(),
  firstName: text().notNull(),
  lastName: text().notNull(),
  mobile: text().notNull(),
  email: text().notNull(),
  digest: text().notNull().unique(),
  createdAt: instantOfInsert(),
  expiresAt: instant().notNull(),
  usedAt: instant(),
});
