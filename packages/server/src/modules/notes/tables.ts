import type { CallOutcome } from '@jazb/core/domain';
import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, instantOfInsert } from '../../platform/database/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { guestLinks } from '../guests/tables';
import { users } from '../members/tables';
import { partOfResume } from '../resumes/tables';

/** A member's note or phone call, or a guest's comment. */
export const notes = pgTable(
  'notes',
  {
    ...ownedColumns(),
    resumeId: integer().notNull(),
    authorId: integer(),
    guestLinkId: integer(),
    text: text(),
    callOutcome: text().$type<CallOutcome>(),
    mentionIds: integer().array().notNull().default([]),
    createdAt: instantOfInsert(),
    editedAt: instant(),
  },
  (table) => [
    ...tenancy(table),
    partOfResume(table),
    belongsTo(table, 'authorId', users),
    belongsTo(table, 'guestLinkId', guestLinks),
    index().on(table.resumeId, table.companyId),
  ],
);
