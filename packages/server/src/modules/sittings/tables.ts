import type { TestAnswer } from '@jazb/core/contract/sitting-shapes';
import type { PatternChannel } from '@jazb/core/domain';
import { boolean, index, integer, jsonb, pgTable, real, text, uuid } from 'drizzle-orm/pg-core';
import { instant, instantOfInsert } from '../../platform/database/columns';
import { belongsTo, optionalCompanyId, ownedColumns, tenancy } from '../company/tenancy';
import { users } from '../members/tables';
import { partOfResume } from '../resumes/tables';
import { testVersions } from '../tests/tables';

/** One go at one test. Someone who takes a test for themselves has no company and no resume. */
export const sittings = pgTable(
  'sittings',
  {
    ...ownedColumns(),
    companyId: optionalCompanyId(),
    resumeId: integer(),
    /** A built-in test's, or a custom test's. */
    testId: integer().notNull(),
    /** A custom test as it was when this was sent. */
    versionId: integer(),
    seed: integer().notNull(),
    /** Null when a rule sent it, or the candidate came by themselves. */
    senderId: integer(),
    /** How and when its link was last sent. */
    channel: text().$type<PatternChannel>(),
    sentAt: instant(),
    deadline: instant().notNull(),
    startedAt: instant(),
    /** When the time of a timed test is up. */
    endsAt: instant(),
    finishedAt: instant(),
    hasTimedOut: boolean().notNull().default(false),
    answers: jsonb().$type<TestAnswer[]>().notNull().default([]),
    /** What a built-in test's instrument made of the answers. */
    result: jsonb().$type<object>(),
    /** A custom test's points for each question. Null is a written answer not yet graded. */
    marks: jsonb().$type<(number | null)[]>(),
    /** Out of 100. Null for personality, and until grading is complete. */
    percent: real(),
    /** When it first had one. */
    scoredAt: instant(),
    /** Opens the shareable result of a sitting of no company. */
    publicId: uuid().unique(),
    createdAt: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    partOfResume(table),
    belongsTo(table, 'versionId', testVersions),
    belongsTo(table, 'senderId', users),
    index().on(table.resumeId, table.companyId),
    index().on(table.companyId, table.testId),
  ],
);
export type Sitting = typeof sittings.$inferSelect;

/** Only digests are stored, so each reminder carries a link of its own. */
export const sittingLinks = pgTable(
  'sitting_links',
  {
    ...ownedColumns(),
    companyId: optionalCompanyId(),
    sittingId: integer().notNull(),
    /** The resume id that the link spells. It stays when a merge moves the sitting. */
    madeForId: integer(),
    tokenHash: text().notNull().unique(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'sittingId', sittings).onDelete('cascade'),
    index().on(table.sittingId),
  ],
);
