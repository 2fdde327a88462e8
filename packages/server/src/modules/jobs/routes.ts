import * as api from '@jazb/core/contract/jobs';
import { memberRoute, type Route } from '../../platform/http/route';
import { copyJob, createJob } from './create-job';
import { getJob } from './get-job';
import { setJobStatus } from './job-status';
import { listJobs } from './list-jobs';
import { updateJob } from './update-job';

export const routes: Route[] = [
  memberRoute(api.listJobs, listJobs),
  memberRoute(api.getJob, getJob),
  memberRoute(api.createJob, createJob),
  memberRoute(api.updateJob, updateJob),
  memberRoute(api.setJobStatus, setJobStatus),
  memberRoute(api.copyJob, copyJob),
];
