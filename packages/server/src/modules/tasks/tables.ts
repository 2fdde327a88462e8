import type { TaskStatus, TaskType } from '@jazb/core/domain';
import { date, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, instantOfInsert } from '../../platform/database/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { users } from '../members/tables';
import { partOfResume } from '../resumes/tables';

export const tasks = pgTable(
  'tasks',
  {
    ...ownedColumns(),
    resumeId: integer(),
    title: text().notNull(),
    type: text().$type<TaskType>().notNull(),
    deadline: date(),
    assigneeId: integer().notNull(),
    creatorId: integer().notNull(),
    status: text().$type<TaskStatus>().notNull().default('open'),
    doneAt: instant(),
    notes: jsonb().$type<{ text: string; authorId: number; at: string }[]>().notNull(),
    createdAt: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    partOfResume(table),
    belongsTo(table, 'assigneeId', users),
    belongsTo(table, 'creatorId', users),
    index().on(table.assigneeId),
    index().on(table.resumeId, table.companyId),
  ],
);
export type TaskRecord = typeof tasks.$inferSelect;
