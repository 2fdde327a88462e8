import * as api from '@jazb/core/contract/public-jobs';
import { type Route, route } from '../../platform/http/route';
import { applyToJob } from './apply-to-job';
import { listCompanyJobs } from './list-company-jobs';
import { findOpenJob, presentOpenJob } from './open-job';

export const routes: Route[] = [
  route(api.listCompanyJobs, ({ database, i18n }, input) =>
    database.asSystem('public', (scope) => listCompanyJobs(scope, input, i18n)),
  ),
  route(api.getPublicJob, async ({ database, i18n }, { id, company }) =>
    presentOpenJob(
      await database.asSystem('public', (scope) => findOpenJob(scope, id, company)),
      i18n,
    ),
  ),
  route(api.applyToJob, applyToJob),
];
