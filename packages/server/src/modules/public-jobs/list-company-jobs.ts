import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/public-jobs';
import type { I18n } from '@lingui/core';
import { and, eq } from 'drizzle-orm';
import { newestFirst } from '../../platform/database/paging';
import { equalsIfGiven, matching } from '../../platform/database/queries';
import type { Scope } from '../../platform/database/scope';
import type { Presentable } from '../../platform/http/route';
import { jobListColumns, namesOf } from '../jobs/job-headline';
import { jobIsActive } from '../jobs/job-is-active';
import { jobs } from '../jobs/tables';
import { facetsOf } from './job-facets';
import { findPublicCompany } from './public-company';

type Listing = OutputOf<typeof api.listCompanyJobs>;

export async function listCompanyJobs(
  scope: Scope,
  input: ParsedInputOf<typeof api.listCompanyJobs>,
  i18n: I18n,
): Promise<Presentable<Listing>> {
  const company = await findPublicCompany(scope, input.slug);
  const takesApplications = and(eq(jobs.companyId, company.id), jobIsActive);
  const isOpen = and(takesApplications, eq(jobs.isPool, false));
  const [pool] = await scope.db
    .select({ id: jobs.id })
    .from(jobs)
    .where(and(takesApplications, eq(jobs.isPool, true)));
  const filter = and(
    isOpen,
    matching(jobs.searchText, input.q),
    ...(['categoryId', 'provinceId', 'cityId', 'cooperationTypeId', 'isRemote'] as const).map(
      (key) => equalsIfGiven(jobs[key], input[key]),
    ),
  );
  const pager = newestFirst<{ id: number; publishedAt: Date }>(
    { time: jobs.publishedAt, id: jobs.id },
    (job) => job.publishedAt,
    input,
  );
  const rows = await scope.db
    .select(jobListColumns)
    .from(jobs)
    .where(and(filter, pager.where))
    .orderBy(...pager.orderBy)
    .limit(pager.limit);
  const presented = rows.map((job) => ({
    ...job,
    ...namesOf(job, i18n),
    publishedAt: job.publishedAt as Date,
  }));
  return {
    company,
    generalJobId: pool?.id ?? null,
    ...pager.toPage(presented, await scope.db.$count(jobs, filter)),
    filters: await facetsOf(scope, isOpen, i18n),
  };
}
