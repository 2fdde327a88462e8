// The contract's types without its schemas, which would bring zod into the bundle.
import { boardRoutes } from '@jazb/core/contract/board-routes';
import type * as boards from '@jazb/core/contract/boards';
import type * as lookups from '@jazb/core/contract/lookups';
import type { AnswerOf, Endpoint, InputOf } from '@jazb/core/contract/operation';
import type * as jobs from '@jazb/core/contract/public-jobs';
import { widgetRoutes } from '@jazb/core/contract/widget-routes';

export const api: {
  listCompanyJobs: Endpoint<typeof jobs.listCompanyJobs>;
  listPublisherJobs: Endpoint<typeof boards.listPublisherJobs>;
  getAd: Endpoint<typeof boards.getAd>;
  getPublicJob: Endpoint<typeof jobs.getPublicJob>;
  applyToJob: Endpoint<typeof jobs.applyToJob>;
  listProvinces: Endpoint<typeof lookups.listProvinces>;
} = { ...widgetRoutes, getAd: boardRoutes.getAd };

export type Job = jobs.PublicJob;
export type JobForm = Pick<Job, 'id' | 'form'> & Partial<Pick<Job, 'isGeneral' | 'testId'>>;
type CompanyPage = AnswerOf<typeof jobs.listCompanyJobs>;
/** In a publisher's list, each job names its company. */
export type JobRow = jobs.PublicJobRow & Partial<Pick<Job, 'company'>>;
export interface JobPage extends Pick<CompanyPage, 'total' | 'nextCursor' | 'filters'> {
  data: JobRow[];
  company?: Job['company'];
  generalJobId?: number | null;
  publisher?: { name: string };
}
export type JobFilters = Omit<InputOf<typeof jobs.listCompanyJobs>, 'slug' | 'perPage' | 'cursor'>;
