import type { InterviewStatus, PatternChannel } from '@jazb/core/domain';
import { and, eq, gt, type SQL } from 'drizzle-orm';
import { boolean, date, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, instantOfInsert, now } from '../../platform/database/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { users } from '../members/tables';
import { partOfResume } from '../resumes/tables';

/** What a scheduling link hands on to the interview that is picked on it. */
const arrangement = {
  resumeId: integer().notNull(),
  organiserId: integer().notNull(),
  interviewerIds: integer().array().notNull(),
  minutes: integer().notNull(),
  place: text(),
  meetingUrl: text(),
  note: text(),
  /** How the candidate is told, if they are. */
  channel: text().$type<PatternChannel>(),
};

export const schedulingLinks = pgTable(
  'scheduling_links',
  {
    ...ownedColumns(),
    ...arrangement,
    firstDay: date().notNull(),
    lastDay: date().notNull(),
    /** `HH:mm` in Tehran, on each of the days. */
    opensAt: text().notNull(),
    closesAt: text().notNull(),
    skipsThursdays: boolean().notNull(),
    tokenHash: text().notNull().unique(),
    pickCount: integer().notNull().default(0),
    createdAt: instantOfInsert(),
    revokedAt: instant(),
  },
  (table) => [
    ...tenancy(table),
    partOfResume(table),
    belongsTo(table, 'organiserId', users),
    index().on(table.resumeId),
  ],
);
export type SchedulingLink = typeof schedulingLinks.$inferSelect;

export const interviews = pgTable(
  'interviews',
  {
    ...ownedColumns(),
    ...arrangement,
    startsAt: instant().notNull(),
    endsAt: instant().notNull(),
    status: text().$type<InterviewStatus>().notNull().default('scheduled'),
    reason: text(),
    linkId: integer(),
    /** A calendar knows the event by its `uid`, and keeps the highest `sequence` that it is sent. */
    uid: uuid().notNull().defaultRandom(),
    sequence: integer().notNull().default(0),
    createdAt: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    partOfResume(table),
    belongsTo(table, 'organiserId', users),
    belongsTo(table, 'linkId', schedulingLinks),
    index().on(table.resumeId, table.companyId),
    index().on(table.linkId),
    index().on(table.companyId, table.startsAt),
  ],
);
export type InterviewRecord = typeof interviews.$inferSelect;

export const isUpcoming: SQL | undefined = and(
  eq(interviews.status, 'scheduled'),
  gt(interviews.startsAt, now),
);

export const calendarFeeds = pgTable(
  'calendar_feeds',
  {
    ...ownedColumns(),
    userId: integer().notNull().unique(),
    tokenHash: text().notNull().unique(),
    createdAt: instantOfInsert(),
  },
  (table) => [...tenancy(table), belongsTo(table, 'userId', users)],
);
