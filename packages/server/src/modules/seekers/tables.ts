import type { ResumeSection, ResumeSections } from '@jazb/core/application';
import { sql } from 'drizzle-orm';
import { check, index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { instant, instantOfInsert } from '../../platform/database/columns';
import type { Upload } from '../../platform/storage/uploads';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { jobs } from '../jobs/tables';
import { users } from '../members/tables';
import { partOfResume } from '../resumes/tables';

export type SavedFile = Pick<Upload, 'key' | 'name' | 'type' | 'size'>;

/** A job seeker's saved resume or, until a registration claims it, a draft of one. */
export const seekerResumes = pgTable(
  'seeker_resumes',
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    userId: integer()
      .unique()
      .references(() => users.id, { onDelete: 'cascade' }),
    draftDigest: text().unique(),
    sections: jsonb().$type<ResumeSections>().notNull(),
    versions: jsonb().$type<Partial<Record<ResumeSection, number>>>().notNull().default({}),
    file: jsonb().$type<SavedFile>(),
    updatedAt: instantOfInsert(),
  },
  () => [check('owned_or_draft', sql`(user_id is null) <> (draft_digest is null)`)],
);
export type SeekerResumeRecord = typeof seekerResumes.$inferSelect;

/** A line of a job seeker's history. It holds none of their details, and outlives the resume. */
export const sentApplications = pgTable(
  'sent_applications',
  {
    ...ownedColumns(),
    senderId: integer()
      .notNull()
      .references(() => seekerResumes.id, { onDelete: 'cascade' }),
    jobId: integer().notNull(),
    jobTitle: text().notNull(),
    sentAt: instantOfInsert(),
    withdrawnAt: instant(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'jobId', jobs),
    unique('sent_applications_once').on(table.senderId, table.jobId),
  ],
);
export type SentApplicationRecord = typeof sentApplications.$inferSelect;

/** The employer's resume that an application became, or was filed beside. */
export const sentResumes = pgTable(
  'sent_resumes',
  {
    ...ownedColumns(),
    applicationId: integer().notNull().unique(),
    resumeId: integer().notNull(),
    /** The resume's `movedAt` on arrival. What happened to it up to then is not shown. */
    movedAtArrival: instant().notNull(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'applicationId', sentApplications).onDelete('cascade'),
    partOfResume(table),
    index().on(table.resumeId),
  ],
);
