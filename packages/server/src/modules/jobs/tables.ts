import type { JobAccessLevel } from '@jazb/core/access';
import type { CustomField, FormField } from '@jazb/core/application';
import type { StepKind } from '@jazb/core/domain';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  unique,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import { instant, instantOfInsert } from '../../platform/database/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { departments } from '../departments/tables';
import { forms } from '../forms/tables';
import { users } from '../members/tables';

export const jobs = pgTable(
  'jobs',
  {
    ...ownedColumns(),
    title: text().notNull(),
    categoryId: integer().notNull(),
    subcategoryId: integer(),
    provinceId: integer().notNull(),
    cityId: integer(),
    workArea: text(),
    cooperationTypeId: integer().notNull(),
    isRemote: boolean().notNull(),
    minSalary: bigint({ mode: 'number' }),
    experienceYears: integer(),
    minDegreeId: integer(),
    genderId: integer(),
    militaryServiceStatusId: integer(),
    duties: text().notNull(),
    employerDescription: text(),
    departmentId: integer(),
    headcount: integer(),
    /** The company's talent pool, which holds resumes as a job does but is listed as none. */
    isPool: boolean().notNull().default(false),
    searchText: text().notNull(),
    formId: integer().notNull(),
    /** Null follows the form. */
    fields: jsonb().$type<FormField[]>(),
    customFields: jsonb().$type<CustomField[]>(),
    /** The job is active only while this holds and `deactivateAt` has not passed. */
    isEnabled: boolean().notNull(),
    deactivateAt: instant(),
    /** When it last became active; null if it never has. */
    publishedAt: instant(),
    revision: integer().notNull().default(1),
    boardVersion: integer().notNull().default(0),
    /** The built-in or custom test that is offered after its apply form. */
    testId: integer(),
    createdAt: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'formId', forms),
    belongsTo(table, 'departmentId', departments),
    uniqueIndex('jobs_one_pool').on(table.companyId).where(sql`is_pool`),
  ],
);
export type JobRecord = typeof jobs.$inferSelect;

/** Ids start at 2, because 1 stands for every job's archive. */
export const jobSteps = pgTable(
  'job_steps',
  {
    ...ownedColumns(2),
    jobId: integer().notNull(),
    position: integer().notNull(),
    name: text().notNull(),
    kind: text().$type<StepKind>().notNull(),
    approverIds: integer().array().notNull(),
  },
  (table) => [...tenancy(table), belongsTo(table, 'jobId', jobs), index().on(table.jobId)],
);
export type JobStep = typeof jobSteps.$inferSelect;

export const jobMembers = pgTable(
  'job_members',
  {
    ...ownedColumns(),
    jobId: integer().notNull(),
    userId: integer().notNull(),
    accessLevels: text().array().$type<JobAccessLevel[]>().notNull(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'jobId', jobs),
    belongsTo(table, 'userId', users),
    unique('job_members_once').on(table.userId, table.jobId),
    index().on(table.jobId),
  ],
);
