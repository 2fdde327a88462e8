import { parseMobile } from '@jazb/core';
import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { desc, eq, type SQL, sql } from 'drizzle-orm';
import { newestFirst, type PageRequest, type Pager } from '../../platform/database/paging';
import { matching } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import { files } from '../files/tables';
import { jobIsActive } from '../jobs/job-status';
import { jobSteps, jobs } from '../jobs/tables';
import { cityOf } from '../lookups/places';
import { resumes, submissions } from './tables';

export type Row = Omit<ResumeRow, 'receivedAt' | 'movedAt'> & { receivedAt: Date; movedAt: Date };

/** A whole mobile number is found however it is spelt. */
export function matchingResumes(query: string | null): SQL | undefined {
  return matching(resumes.searchText, query && (parseMobile(query) ?? query));
}

export function resumePager(page: PageRequest): Pager<Row> {
  return newestFirst<Row>({ time: resumes.movedAt, id: resumes.id }, (row) => row.movedAt, page);
}

/** The rows of every list and board, in the pager's order. Access is the caller's condition. */
export async function selectResumeRows(
  { db, i18n }: MemberScope,
  condition: SQL | undefined,
  limit: number,
): Promise<Row[]> {
  const rows = await db
    .select({
      id: resumes.id,
      firstName: resumes.firstName,
      lastName: resumes.lastName,
      mobile: resumes.mobile,
      email: resumes.email,
      cityId: resumes.cityId,
      degreeId: resumes.degreeId,
      headline: resumes.headline,
      job: { id: jobs.id, title: jobs.title, isActive: jobIsActive },
      stepId: resumes.boardStepId,
      lastStep: { id: jobSteps.id, name: jobSteps.name },
      source: resumes.source,
      hasFile: sql<boolean>`exists (select from ${files} where ${files.resumeId} = ${resumes.id} and ${files.field} = 'file')`,
      submissionCount:
        sql`1 + (select count(*) from ${submissions} where ${submissions.resumeId} = ${resumes.id})`.mapWith(
          Number,
        ),
      rejectReasons: resumes.rejectReasons,
      receivedAt: resumes.receivedAt,
      movedAt: resumes.movedAt,
    })
    .from(resumes)
    .innerJoin(jobs, eq(jobs.id, resumes.jobId))
    .innerJoin(jobSteps, eq(jobSteps.id, resumes.stepId))
    .where(condition)
    .orderBy(desc(resumes.movedAt), desc(resumes.id))
    .limit(limit);
  return rows.map((row) => ({ ...row, city: cityOf(row.cityId, i18n) }));
}
