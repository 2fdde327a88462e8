import type { Named } from '@jazb/core/contract/shapes';
import { hostedBoards } from '@jazb/core/domain';
import { translators } from '@jazb/core/i18n';
import { and, desc, eq, lt, type SQL, sql } from 'drizzle-orm';
import type { Database } from '../../platform/database/database';
import type { Scope } from '../../platform/database/scope';
import { boardUrlOf } from '../../platform/settings';
import { isShownBy } from '../boards/board-jobs';
import { findPublisher } from '../boards/find-publisher';
import { companies } from '../company/tables';
import { namesOf } from '../jobs/job-headline';
import { jobIsActive } from '../jobs/job-is-active';
import { type JobRecord, jobs } from '../jobs/tables';
import { findPublicCompany } from '../public-jobs/public-company';
import { publications } from '../publishers/tables';
import { adUrl, careersUrl } from './job-addresses';

/** A publisher's ads, or a company's jobs. */
export interface FeedSource {
  name: string;
  description: string;
  url: string;
  isListed: SQL | undefined;
  urlOf: (job: { id: number; title: string }) => string;
}

export interface FeedJob
  extends Pick<
    JobRecord,
    'id' | 'title' | 'workArea' | 'cooperationTypeId' | 'isRemote' | 'minSalary' | 'deactivateAt'
  > {
  /** HTML, with no images. */
  duties: string;
  publishedAt: Date;
  companyName: string;
  category: Named;
  province: Named;
  city: Named | null;
  url: string;
}

export async function publisherFeed(scope: Scope, slug: string): Promise<FeedSource> {
  const { settings } = scope;
  const { id, name, description, jobsPage, site } = await findPublisher(scope, slug);
  const hosted = hostedBoards.find(({ publisherId }) => publisherId === id);
  return {
    name,
    description,
    url: jobsPage ?? site ?? boardUrlOf(settings) + (hosted ?? hostedBoards[0]).path,
    isListed: sql`exists (select from ${publications} where ${and(eq(publications.jobId, jobs.id), isShownBy(id))})`,
    urlOf: (job) => adUrl(settings, id, job),
  };
}

export async function companyFeed(scope: Scope, slug: string): Promise<FeedSource> {
  const company = await findPublicCompany(scope, slug);
  return {
    name: company.name,
    description: company.name,
    url: careersUrl(scope.settings, company.slug),
    isListed: and(eq(jobs.companyId, company.id), jobIsActive, eq(jobs.isPool, false)),
    urlOf: (job) => careersUrl(scope.settings, company.slug, job.id),
  };
}

const batchSize = 200;

async function batchOf({ db }: Scope, source: FeedSource, before?: number): Promise<FeedJob[]> {
  const rows = await db
    .select({
      id: jobs.id,
      title: jobs.title,
      categoryId: jobs.categoryId,
      subcategoryId: jobs.subcategoryId,
      provinceId: jobs.provinceId,
      cityId: jobs.cityId,
      workArea: jobs.workArea,
      cooperationTypeId: jobs.cooperationTypeId,
      isRemote: jobs.isRemote,
      minSalary: jobs.minSalary,
      deactivateAt: jobs.deactivateAt,
      publishedAt: jobs.publishedAt,
      duties: sql<string>`regexp_replace(${jobs.duties}, '<img[^>]*>', '', 'g')`,
      companyName: companies.name,
    })
    .from(jobs)
    .innerJoin(companies, eq(companies.id, jobs.companyId))
    .where(and(source.isListed, before ? lt(jobs.id, before) : undefined))
    .orderBy(desc(jobs.id))
    .limit(batchSize);
  return rows.map((job) => ({
    ...job,
    ...namesOf(job, translators.fa),
    publishedAt: job.publishedAt as Date,
    url: source.urlOf(job),
  }));
}

/** Every job of a feed, a batch at a time, so that a slow reader holds no transaction open. */
export async function* jobsOf(database: Database, source: FeedSource): AsyncGenerator<FeedJob> {
  let before: number | undefined;
  do {
    const batch = await database.asSystem('public', (scope) => batchOf(scope, source, before));
    yield* batch;
    before = batch[batchSize - 1]?.id;
  } while (before);
}
