import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/operator-publishing';
import { and, eq, type SQL, sql } from 'drizzle-orm';
import { newestFirst, type Pager } from '../../platform/database/paging';
import { equalsIfGiven } from '../../platform/database/queries';
import type { Scope } from '../../platform/database/scope';
import type { Presentable } from '../../platform/http/route';
import { companies } from '../company/tables';
import { jobIsActive } from '../jobs/job-is-active';
import { jobs } from '../jobs/tables';
import type { Decision } from '../publishers/decision';
import { internRequests, publications, publishers } from '../publishers/tables';

type Filter = ParsedInputOf<typeof api.listAdsToReview>;
type Requested = { id: number; requestedAt: Date };

const company = { id: companies.id, name: companies.name };

function selectionOf(
  table: typeof publications | typeof internRequests,
  { status, publisherId, ...page }: Filter,
): { wanted: SQL | undefined; pager: Pager<Requested> } {
  return {
    wanted: and(equalsIfGiven(table.status, status), equalsIfGiven(table.publisherId, publisherId)),
    pager: newestFirst({ time: table.requestedAt, id: table.id }, (row) => row.requestedAt, page),
  };
}

/** An earlier rejection's reason stays on a request that is made again, for its reviewer to see. */
export async function listAdsToReview(
  { db }: Scope,
  filter: Filter,
): Promise<Presentable<OutputOf<typeof api.listAdsToReview>>> {
  const { wanted, pager } = selectionOf(publications, filter);
  const isActive = sql<boolean>`${jobIsActive}`;
  const rows = await db
    .select({
      request: publications,
      company,
      publisher: publishers,
      job: { id: jobs.id, title: jobs.title, duties: jobs.duties, isActive },
    })
    .from(publications)
    .innerJoin(companies, eq(companies.id, publications.companyId))
    .innerJoin(publishers, eq(publishers.id, publications.publisherId))
    .innerJoin(jobs, eq(jobs.id, publications.jobId))
    .where(and(wanted, pager.where))
    .orderBy(...pager.orderBy)
    .limit(pager.limit);
  return pager.toPage(
    rows.map(({ request, ...rest }) => ({ ...request, ...rest })),
    await db.$count(publications, wanted),
  );
}

export async function listInternRequestsToReview(
  { db }: Scope,
  filter: Filter,
): Promise<Presentable<OutputOf<typeof api.listInternRequestsToReview>>> {
  const { wanted, pager } = selectionOf(internRequests, filter);
  const rows = await db
    .select({ request: internRequests, company, publisher: publishers })
    .from(internRequests)
    .innerJoin(companies, eq(companies.id, internRequests.companyId))
    .innerJoin(publishers, eq(publishers.id, internRequests.publisherId))
    .where(and(wanted, pager.where))
    .orderBy(...pager.orderBy)
    .limit(pager.limit);
  return pager.toPage(
    rows.map(({ request, ...rest }) => ({ ...request, ...rest })),
    await db.$count(internRequests, wanted),
  );
}

export function decisionOf({ status, reason }: ParsedInputOf<typeof api.decideOnAd>): Decision {
  return status === 'approved' ? { status } : { status, reason: reason ?? '' };
}
