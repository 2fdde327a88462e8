import type { HistoryEntry, ResumeDetails } from '@jazb/core/contract/resume-shapes';
import type { Named } from '@jazb/core/contract/shapes';
import type { ResumeSource, StepKind } from '@jazb/core/domain';
import type { Locale } from '@jazb/core/i18n';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  date,
  type ForeignKeyBuilder,
  foreignKey,
  index,
  integer,
  jsonb,
  type PgColumn,
  pgPolicy,
  pgTable,
  primaryKey,
  text,
  unique,
} from 'drizzle-orm/pg-core';
import { instant, instantOfInsert } from '../../platform/database/columns';
import { currentCompanyId } from '../company/tables';
import { belongsTo, optionalCompanyId, ownedColumns, tenancy } from '../company/tenancy';
import { jobSteps, jobs } from '../jobs/tables';
import { links } from '../links/tables';
import { users } from '../members/tables';
import { publishers } from '../publishers/tables';

/** What a candidate sent, as it is stored. */
export type StoredDetails = Omit<ResumeDetails, 'city' | 'files'> & { cityId: number | null };

/** A person, known within a company by their mobile number. */
export const candidates = pgTable(
  'candidates',
  {
    ...ownedColumns(),
    mobile: text().notNull(),
    /** The candidate who holds this one's resumes, and is not merged in turn. */
    mergedIntoId: integer(),
    /** Suspected duplicates that a member has said are other people. */
    distinctFromIds: integer().array().notNull().default([]),
    createdAt: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'mergedIntoId', table).onDelete('cascade'),
    unique('candidates_mobile_key').on(table.companyId, table.mobile),
    index().on(table.mergedIntoId),
  ],
);

/** One candidate's application to one job. */
export const resumes = pgTable(
  'resumes',
  {
    ...ownedColumns(),
    jobId: integer().notNull(),
    candidateId: integer().notNull(),
    /** An archived resume keeps the step that it was rejected from. */
    stepId: integer().notNull(),
    archivedAt: instant(),
    /** The step as the API presents it, where the archive is 1. */
    boardStepId: integer()
      .notNull()
      .generatedAlwaysAs(sql`case when archived_at is null then step_id else 1 end`),
    rejectReasons: jsonb().$type<Named[]>().notNull().default([]),
    firstName: text().notNull(),
    lastName: text().notNull(),
    mobile: text().notNull(),
    email: text(),
    phoneNumber: text(),
    nationalIdCode: text(),
    genderId: integer(),
    birthDate: date(),
    maritalStatusId: integer(),
    militaryServiceStatusId: integer(),
    cityId: integer(),
    degreeId: integer(),
    expectedSalary: bigint({ mode: 'number' }),
    coverLetter: text(),
    records: jsonb().$type<StoredDetails['records']>().notNull(),
    customAnswers: jsonb().$type<StoredDetails['customAnswers']>().notNull(),
    hasRecordsFromFile: boolean().notNull().default(false),
    headline: text(),
    /** The name and contact details, folded. */
    searchText: text().notNull(),
    sortName: text().notNull(),
    /** The custom answers, folded, by key. */
    answerTexts: jsonb().$type<Record<string, string>>().notNull(),
    tagIds: integer().array().notNull().default([]),
    assigneeId: integer(),
    source: text().$type<ResumeSource>().notNull(),
    /** The language that the candidate applied in. */
    locale: text().$type<Locale>().notNull().default('fa'),
    linkId: integer(),
    publisherId: integer().references(() => publishers.id),
    jobBoardId: integer(),
    /** Of the answers and files, to recognise the same submission when it is sent again. */
    fingerprint: text().notNull(),
    receivedAt: instantOfInsert(),
    movedAt: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'jobId', jobs),
    belongsTo(table, 'candidateId', candidates),
    belongsTo(table, 'stepId', jobSteps),
    belongsTo(table, 'linkId', links),
    belongsTo(table, 'assigneeId', users),
    unique('resumes_one_per_job').on(table.candidateId, table.jobId),
    // With the company, which row-level security asks for, a count need not leave the index.
    index('resumes_board').on(
      table.jobId,
      table.boardStepId,
      table.movedAt,
      table.id,
      table.companyId,
    ),
    index('resumes_list').on(table.companyId, table.movedAt, table.id),
    index('resumes_received').on(table.companyId, table.receivedAt, table.id),
    index().on(table.assigneeId),
    index().on(table.email),
    index().on(table.nationalIdCode),
  ],
);
export type ResumeRecord = typeof resumes.$inferSelect;

/** How many resumes stand in each column of each board. Triggers on `resumes` keep it. */
export const columnTotals = pgTable(
  'column_totals',
  {
    companyId: optionalCompanyId().notNull(),
    jobId: integer().notNull(),
    boardStepId: integer().notNull(),
    total: integer().notNull(),
  },
  (table) => [
    pgPolicy('tenant', { using: sql`company_id = ${currentCompanyId}` }),
    primaryKey({ columns: [table.companyId, table.jobId, table.boardStepId] }),
    foreignKey({
      name: 'column_totals_job_id_fk',
      columns: [table.companyId, table.jobId],
      foreignColumns: [jobs.companyId, jobs.id],
    }).onDelete('cascade'),
  ],
);

/** For a table whose rows are deleted, erased and merged with their resume. */
export function partOfResume(
  table: Record<'id' | 'companyId' | 'resumeId', PgColumn>,
): ForeignKeyBuilder {
  return belongsTo(table, 'resumeId', resumes).onDelete('cascade');
}

/** What was sent for a resume after the first time. Anyone can type any number, so it is kept apart. */
export const submissions = pgTable(
  'submissions',
  {
    ...ownedColumns(),
    resumeId: integer().notNull(),
    details: jsonb().$type<StoredDetails>().notNull(),
    fingerprint: text().notNull(),
    receivedAt: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    partOfResume(table),
    unique('submissions_once').on(table.resumeId, table.fingerprint),
  ],
);

export const resumeHistory = pgTable(
  'resume_history',
  {
    ...ownedColumns(),
    resumeId: integer().notNull(),
    type: text().$type<HistoryEntry['type']>().notNull(),
    actorId: integer(),
    details: jsonb().$type<HistoryDetails>().notNull(),
    at: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    partOfResume(table),
    belongsTo(table, 'actorId', users),
    // Without the company, a planner with stale statistics reads the company's index for each resume.
    index().on(table.resumeId, table.companyId),
  ],
);

/** The names and kinds of the moment, since steps and reasons can be renamed or deleted. */
export type HistoryDetails = Omit<HistoryEntry, 'id' | 'type' | 'at' | 'actorName'> & {
  fromStepKind?: StepKind;
  toStepKind?: StepKind;
};
