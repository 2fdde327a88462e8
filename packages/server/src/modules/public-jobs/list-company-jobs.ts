import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/public-jobs';
import type { Named } from '@jazb/core/contract/shapes';
import type { I18n } from '@lingui/core';
import { and, type Column, eq, type SQL } from 'drizzle-orm';
import { newestFirst } from '../../platform/database/paging';
import { matching } from '../../platform/database/queries';
import type { Scope } from '../../platform/database/scope';
import type { Presentable, RequestContext } from '../../platform/http/route';
import { jobListColumns, namesOf } from '../jobs/job-headline';
import { jobIsActive } from '../jobs/job-status';
import { jobs } from '../jobs/tables';
import { findPublicCompany } from './public-company';

type Listing = OutputOf<typeof api.listCompanyJobs>;

function equalsIfGiven(column: Column, value: unknown): SQL | undefined {
  return value === null ? undefined : eq(column, value);
}

async function filtersOf(
  { db }: Scope,
  isOpen: SQL | undefined,
  i18n: I18n,
): Promise<Listing['filters']> {
  const { categoryId, subcategoryId, provinceId, cityId, cooperationTypeId, isRemote } = jobs;
  const open = await db
    .selectDistinct({ categoryId, subcategoryId, provinceId, cityId, cooperationTypeId, isRemote })
    .from(jobs)
    .where(isOpen);
  const distinct = (key: 'category' | 'province' | 'city'): Named[] => {
    const all = open.flatMap((job) => namesOf(job, i18n)[key] ?? []);
    return [...new Map(all.map((each) => [each.id, each])).values()].sort((a, b) =>
      a.name.localeCompare(b.name, i18n.locale),
    );
  };
  return {
    categories: distinct('category'),
    provinces: distinct('province'),
    cities: distinct('city'),
    cooperationTypeIds: [...new Set(open.map((job) => job.cooperationTypeId))].sort(),
    hasRemote: open.some((job) => job.isRemote),
  };
}

export function listCompanyJobs(
  { database, i18n }: RequestContext,
  input: ParsedInputOf<typeof api.listCompanyJobs>,
): Promise<Presentable<Listing>> {
  return database.asSystem('public', async (scope) => {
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
      filters: await filtersOf(scope, isOpen, i18n),
    };
  });
}
