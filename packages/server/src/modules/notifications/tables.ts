import type { NoticeEvent } from '@jazb/core/domain';
import type { Locale } from '@jazb/core/i18n';
import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, instantOfInsert } from '../../platform/database/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { users } from '../members/tables';
import { partOfResume } from '../resumes/tables';

export const notifications = pgTable(
  'notifications',
  {
    ...ownedColumns(),
    userId: integer().notNull(),
    resumeId: integer(),
    event: text().$type<NoticeEvent>().notNull(),
    texts: jsonb().$type<Record<Locale, string>>().notNull(),
    url: text().notNull(),
    onceKey: text().notNull().unique(),
    createdAt: instantOfInsert(),
    readAt: instant(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'userId', users),
    partOfResume(table),
    index().on(table.resumeId),
    index().on(table.userId, table.createdAt),
  ],
);
