import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/jobs';
import { and, eq } from 'drizzle-orm';
import { newestFirst, type Page } from '../../platform/database/paging';
import { matching } from '../../platform/database/queries';
import { can, type MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { findOwned } from '../company/owned-records';
import { departmentNames } from '../departments/department-names';
import { departments } from '../departments/tables';
import { countByJob, noResumes } from '../resumes/resume-counts';
import { inJobsOf, membershipOf, permissionsOf } from './job-access';
import { jobListColumns, namesOf } from './job-headline';
import { jobIsActive } from './job-is-active';
import { statusOf } from './job-status';
import { type JobRecord, jobMembers, jobs } from './tables';

export async function listJobs(
  scope: MemberScope,
  { q, isActive, departmentId, ...pageRequest }: ParsedInputOf<typeof api.listJobs>,
): Promise<Page<Presentable<api.JobRow>>> {
  const { db, member, i18n } = scope;
  if (departmentId) await findOwned(scope, departments, departmentId);
  const departmentOf = await departmentNames(scope);
  const filter = and(
    departmentId ? eq(jobs.departmentId, departmentId) : undefined,
    eq(jobs.isPool, false),
    inJobsOf(member, jobs.id),
    matching(jobs.searchText, q),
    isActive === null ? undefined : eq(jobIsActive, isActive),
  );
  const pager = newestFirst<Pick<JobRecord, 'id' | 'createdAt'>>(
    { time: jobs.createdAt, id: jobs.id },
    (job) => job.createdAt,
    pageRequest,
  );
  const rows = await db
    .select({ ...jobListColumns, levels: jobMembers.accessLevels })
    .from(jobs)
    .leftJoin(jobMembers, membershipOf(member))
    .where(and(filter, pager.where))
    .orderBy(...pager.orderBy)
    .limit(pager.limit);
  const counts = await countByJob(
    scope,
    can(member, 'resumes.view') ? rows.map(({ id }) => id) : [],
  );

  const presented = rows.map((job) => ({
    ...job,
    ...namesOf(job, i18n),
    ...statusOf(job),
    department: departmentOf(job.departmentId),
    permissions: permissionsOf(member, job.levels),
    resumeCounts: counts.get(job.id) ?? noResumes,
  }));
  return pager.toPage(presented, await db.$count(jobs, filter));
}
