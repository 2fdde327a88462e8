// The contract's types without its schemas, which would bring zod into the bundle.
import type * as lookups from '@jazb/core/contract/lookups';
import type { AnswerOf, Endpoint, InputOf } from '@jazb/core/contract/operation';
import type * as jobs from '@jazb/core/contract/public-jobs';
import type * as visits from '@jazb/core/contract/visits';
import { widgetRoutes } from '@jazb/core/contract/widget-routes';

export const api: {
  listCompanyJobs: Endpoint<typeof jobs.listCompanyJobs>;
  getPublicJob: Endpoint<typeof jobs.getPublicJob>;
  applyToJob: Endpoint<typeof jobs.applyToJob>;
  listProvinces: Endpoint<typeof lookups.listProvinces>;
  recordVisit: Endpoint<typeof visits.recordVisit>;
} = widgetRoutes;

export type Job = jobs.PublicJob;
export type JobForm = Pick<Job, 'id' | 'form'> & Partial<Pick<Job, 'isGeneral' | 'testId'>>;
export type JobRow = jobs.PublicJobRow;
export type JobPage = AnswerOf<typeof jobs.listCompanyJobs>;
export type JobFilters = Omit<InputOf<typeof jobs.listCompanyJobs>, 'slug' | 'perPage' | 'cursor'>;
