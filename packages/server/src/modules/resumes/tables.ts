import type { HistoryEntry, ResumeDetails } from '@jazb/core/contract/resume-shapes';
import type { Named } from '@jazb/core/contract/shapes';
import type { ResumeSource, StepKind } from '@jazb/core/domain';
import { sql } from 'drizzle-orm';
import { bigint, date, index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { instant, instantOfInsert } from '../../platform/database/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { jobSteps, jobs } from '../jobs/tables';
import { links } from '../links/tables';
import { users } from '../members/tables';

/** What a candidate sent, as it is stored. */
export type StoredDetails = Omit<ResumeDetails, 'city' | 'files'> & { cityId: number | null };

/** A person, known within a company by their mobile number. */
export const candidates = pgTable(
  'candidates',
  { ...ownedColumns(), mobile: text().notNull(), createdAt: instantOfInsert() },
  (table) => [...tenancy(table), unique('candidates_mobile_key').on(table.companyId, table.mobile)],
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
    headline: text(),
    searchText: text().notNull(),
    source: text().$type<ResumeSource>().notNull(),
    linkId: integer(),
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
    unique('resumes_one_per_job').on(table.candidateId, table.jobId),
    index('resumes_board').on(table.jobId, table.boardStepId, table.movedAt, table.id),
    index('resumes_list').on(table.companyId, table.movedAt, table.id),
  ],
);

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
    belongsTo(table, 'resumeId', resumes),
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
    belongsTo(table, 'resumeId', resumes),
    belongsTo(table, 'actorId', users),
    index().on(table.resumeId),
  ],
);

/** The names and kinds of the moment, since steps and reasons can be renamed or deleted. */
export type HistoryDetails = Omit<HistoryEntry, 'id' | 'type' | 'at' | 'actorName'> & {
  fromStepKind?: StepKind;
  toStepKind?: StepKind;
};
