import * as api from '@jazb/core/contract/public-jobs';
import { msg } from '@lingui/core/macro';
import { type Route, route } from '../../platform/http/route';
import { namesOf } from '../jobs/job-headline';
import { applyToJob } from './apply-to-job';
import { listCompanyJobs } from './list-company-jobs';
import { findOpenJob } from './open-job';

export const routes: Route[] = [
  route(api.listCompanyJobs, listCompanyJobs),
  route(api.getPublicJob, async ({ database, i18n }, { id, company: slug }) => {
    const { job, ...rest } = await database.asSystem('public', (scope) =>
      findOpenJob(scope, id, slug),
    );
    const title = job.isPool ? i18n._(msg`General application`) : job.title;
    return { ...job, ...namesOf(job, i18n), ...rest, title, isGeneral: job.isPool };
  }),
  route(api.applyToJob, applyToJob),
];
