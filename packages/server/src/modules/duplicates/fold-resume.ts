// A candidate has one resume in a job, so where two merged candidates were both in one, the
// second resume becomes a later submission of the first, and can be made whole again.

import { and, eq, isNull, ne, sql } from 'drizzle-orm';
import { isAnyOf, one, rowsOf } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { findOwned } from '../company/owned-records';
import { attachmentField, files } from '../files/tables';
import { stepsOf } from '../jobs/job-steps';
import { detailsOf } from '../resumes/derived-columns';
import { type ResumeRecord, resumes, submissions } from '../resumes/tables';
import { foldedResumes } from './tables';

/** Asked of the database, so that a table added later is merged without anyone remembering. */
async function partTables({ db }: CompanyScope): Promise<string[]> {
  const rows = await rowsOf<{ name: string }>(
    db,
    sql`
    select conrelid::regclass::text as name from pg_constraint
    join pg_attribute on attrelid = conrelid and attnum = any(conkey) and attname = 'resume_id'
    where confrelid = 'resumes'::regclass and conrelid <> 'resume_search'::regclass`,
  );
  return rows.map(({ name }) => name);
}

export async function foldResume(
  scope: CompanyScope,
  mergeId: number,
  resume: ResumeRecord,
  into: ResumeRecord,
): Promise<void> {
  const { db } = scope;
  const parts: Record<string, number[]> = {};
  for (const table of await partTables(scope)) {
    const rows = await rowsOf<{ id: number }>(
      db,
      sql`update ${sql.identifier(table)} set resume_id = ${into.id} where resume_id = ${resume.id} returning id`,
    );
    parts[table] = rows.map(({ id }) => id);
  }
  const { id: submissionId } = await one(
    db
      .insert(submissions)
      .values({
        resumeId: into.id,
        details: detailsOf(resume),
        fingerprint: `${resume.fingerprint}:${resume.id}`,
        receivedAt: resume.receivedAt,
      })
      .returning({ id: submissions.id }),
  );
  await db
    .update(files)
    .set({ submissionId })
    .where(
      and(
        isAnyOf(files.id, parts.files ?? []),
        isNull(files.submissionId),
        ne(files.field, attachmentField),
      ),
    );
  const givenTagIds = resume.tagIds.filter((id) => !into.tagIds.includes(id));
  await db
    .update(resumes)
    .set({ tagIds: [...into.tagIds, ...givenTagIds] })
    .where(eq(resumes.id, into.id));

  const { boardStepId: _generated, ...row } = resume;
  await db
    .insert(foldedResumes)
    .values({ mergeId, resumeId: into.id, row, parts, submissionId, givenTagIds });
  await db.delete(resumes).where(eq(resumes.id, resume.id));
}

export async function unfoldResume(
  scope: CompanyScope,
  { resumeId: intoId, row, parts, submissionId, givenTagIds }: typeof foldedResumes.$inferSelect,
): Promise<void> {
  const { db } = scope;
  const stored = row as ResumeRecord;
  const steps = await stepsOf(scope, stored.jobId);
  await db.insert(resumes).values({
    ...stored,
    stepId: (steps.find(({ id }) => id === stored.stepId) ?? steps[0])?.id ?? 0,
    archivedAt: stored.archivedAt && new Date(stored.archivedAt),
    receivedAt: new Date(stored.receivedAt),
    movedAt: new Date(stored.movedAt),
  });
  for (const table of await partTables(scope)) {
    await db.execute(
      sql`update ${sql.identifier(table)} set resume_id = ${stored.id} where ${isAnyOf(sql`id`, parts[table] ?? [])}`,
    );
  }
  const { tagIds } = await findOwned(scope, resumes, intoId);
  await db
    .update(resumes)
    .set({ tagIds: tagIds.filter((id) => !givenTagIds.includes(id)) })
    .where(eq(resumes.id, intoId));
  await db.update(files).set({ submissionId: null }).where(eq(files.submissionId, submissionId));
  await db.delete(submissions).where(eq(submissions.id, submissionId));
}
