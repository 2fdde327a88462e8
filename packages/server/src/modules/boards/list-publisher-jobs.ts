import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/boards';
import type { I18n } from '@lingui/core';
import { and, count, eq, exists } from 'drizzle-orm';
import { newestFirst } from '../../platform/database/paging';
import { one } from '../../platform/database/queries';
import type { Scope } from '../../platform/database/scope';
import type { Presentable } from '../../platform/http/route';
import { companies } from '../company/tables';
import { jobListColumns, namesOf } from '../jobs/job-headline';
import { jobs } from '../jobs/tables';
import { facetsOf } from '../public-jobs/job-facets';
import { presentCompany } from '../public-jobs/public-company';
import { publications } from '../publishers/tables';
import { isShownBy, matchesBoardFilter } from './board-jobs';
import { findPublisher } from './find-publisher';

export async function listPublisherJobs(
  scope: Scope,
  input: ParsedInputOf<typeof api.listPublisherJobs>,
  i18n: I18n,
): Promise<Presentable<OutputOf<typeof api.listPublisherJobs>>> {
  const { db } = scope;
  const publisher = await findPublisher(scope, input.slug);
  const isShown = and(eq(publications.jobId, jobs.id), isShownBy(publisher.id));
  const filter = matchesBoardFilter(input);
  const pager = newestFirst<{ id: number; publishedAt: Date }>(
    { time: publications.approvedAt, id: publications.jobId },
    (job) => job.publishedAt,
    input,
  );
  const rows = await db
    .select({ job: jobListColumns, company: companies, approvedAt: publications.approvedAt })
    .from(jobs)
    .innerJoin(publications, isShown)
    .innerJoin(companies, eq(companies.id, jobs.companyId))
    .where(and(filter, pager.where))
    .orderBy(...pager.orderBy)
    .limit(pager.limit);
  const { total } = await one(
    db.select({ total: count() }).from(jobs).innerJoin(publications, isShown).where(filter),
  );
  const presented = rows.map(({ job, company, approvedAt }) => ({
    ...job,
    ...namesOf(job, i18n),
    company: presentCompany(company),
    publishedAt: approvedAt as Date,
  }));
  return {
    publisher,
    ...pager.toPage(presented, total),
    filters: await facetsOf(scope, exists(db.select().from(publications).where(isShown)), i18n),
  };
}
