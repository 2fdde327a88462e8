import type { Route } from '../platform/http/route';
import type { Task } from '../platform/queue/task';
import { sweepRateLimits } from '../platform/rate-limits/rate-limit';
import { sweepUploads } from '../platform/storage/uploads';
import { routes as auth } from './auth/routes';
import { sweepSessions } from './auth/sessions';
import { routes as dashboard } from './dashboard/routes';
import { routes as files } from './files/routes';
import { routes as forms } from './forms/routes';
import { routes as installation } from './installation/routes';
import { routes as jobs } from './jobs/routes';
import { routes as lookups } from './lookups/routes';
import { routes as members } from './members/routes';
import { acknowledgeApplication } from './messages/acknowledge-application';
import { deliverMessage } from './messages/deliver-message';
import { routes as pipeline } from './pipeline/routes';
import { routes as profile } from './profile/routes';
import { routes as publicJobs } from './public-jobs/routes';
import { routes as rejectReasons } from './reject-reasons/routes';
import { routes as resumes } from './resumes/routes';
import { routes as stepTemplates } from './step-templates/routes';
import { routes as visits } from './visits/routes';

export const routes: Route[] = [
  auth,
  dashboard,
  files,
  forms,
  installation,
  jobs,
  lookups,
  members,
  pipeline,
  profile,
  publicJobs,
  rejectReasons,
  resumes,
  stepTemplates,
  visits,
].flat();

export const tasks: Task[] = [
  deliverMessage,
  acknowledgeApplication,
  sweepSessions,
  sweepRateLimits,
  sweepUploads,
];
