import type { OfferStatus } from '@jazb/core/domain';
import { bigint, date, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, instantOfInsert } from '../../platform/database/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { users } from '../members/tables';
import { partOfResume } from '../resumes/tables';

export const offers = pgTable(
  'offers',
  {
    ...ownedColumns(),
    resumeId: integer().notNull(),
    authorId: integer().notNull(),
    /** Monthly, in rials. */
    salary: bigint({ mode: 'number' }).notNull(),
    startDate: date().notNull(),
    terms: text(),
    status: text().$type<OfferStatus>().notNull().default('pending'),
    reason: text(),
    createdAt: instantOfInsert(),
    settledAt: instant(),
  },
  (table) => [
    ...tenancy(table),
    partOfResume(table),
    belongsTo(table, 'authorId', users),
    index().on(table.resumeId),
  ],
);
export type OfferRecord = typeof offers.$inferSelect;
