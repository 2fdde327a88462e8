import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instantOfInsert } from '../../platform/database/columns';
import { checklists } from '../checklists/tables';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { users } from '../members/tables';
import { partOfResume } from '../resumes/tables';

/** A checklist's item that has been ticked for a resume. */
export const checks = pgTable(
  'checks',
  {
    ...ownedColumns(),
    resumeId: integer().notNull(),
    checklistId: integer().notNull(),
    item: text().notNull(),
    userId: integer().notNull(),
    at: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    partOfResume(table),
    belongsTo(table, 'checklistId', checklists),
    belongsTo(table, 'userId', users),
    index().on(table.resumeId),
  ],
);

/** A checklist that a step rule has put before a resume's reviewers. */
export const attachedChecklists = pgTable(
  'attached_checklists',
  { ...ownedColumns(), resumeId: integer().notNull(), checklistId: integer().notNull() },
  (table) => [
    ...tenancy(table),
    partOfResume(table),
    belongsTo(table, 'checklistId', checklists),
    index().on(table.resumeId),
  ],
);
