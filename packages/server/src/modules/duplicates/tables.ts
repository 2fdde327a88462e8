import { index, integer, jsonb, pgTable } from 'drizzle-orm/pg-core';
import { instantOfInsert } from '../../platform/database/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { users } from '../members/tables';
import { candidates, partOfResume } from '../resumes/tables';

/** What it takes to undo a merge. */
export const merges = pgTable(
  'merges',
  {
    ...ownedColumns(),
    keptId: integer().notNull(),
    mergedId: integer().notNull(),
    actorId: integer().notNull(),
    /** The merged candidate's resumes, and the candidates that had been merged into them. */
    resumeIds: integer().array().notNull(),
    followerIds: integer().array().notNull(),
    at: instantOfInsert(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'keptId', candidates).onDelete('cascade'),
    belongsTo(table, 'mergedId', candidates).onDelete('cascade'),
    belongsTo(table, 'actorId', users),
    index().on(table.keptId),
  ],
);

/** A resume that a merge folded into the kept candidate's resume in the same job. */
export const foldedResumes = pgTable(
  'folded_resumes',
  {
    ...ownedColumns(),
    mergeId: integer().notNull(),
    /** The resume that took it in. */
    resumeId: integer().notNull(),
    /** Its row as it was. A column added to `resumes` needs a default, or a migration here. */
    row: jsonb().$type<Record<string, unknown>>().notNull(),
    /** The ids of its notes, files and so on, by table. */
    parts: jsonb().$type<Record<string, number[]>>().notNull(),
    submissionId: integer().notNull(),
    /** Its tags that the other resume did not have. */
    givenTagIds: integer().array().notNull().default([]),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'mergeId', merges).onDelete('cascade'),
    partOfResume(table),
    index().on(table.resumeId),
  ],
);
