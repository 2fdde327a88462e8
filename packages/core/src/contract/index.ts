// The whole contract, for the server and its tests. Apps import one area at a time.
import * as auth from './auth';
import * as dashboard from './dashboard';
import * as files from './files';
import * as forms from './forms';
import * as installation from './installation';
import * as jobs from './jobs';
import * as lookups from './lookups';
import * as members from './members';
import type { Operation } from './operation';
import * as pipeline from './pipeline';
import * as profile from './profile';
import * as publicJobs from './public-jobs';
import * as rejectReasons from './reject-reasons';
import * as resumes from './resumes';
import * as seekerAuth from './seeker-auth';
import * as stepTemplates from './step-templates';
import * as visits from './visits';

export type * from './operation';

const areas = {
  auth,
  seekerAuth,
  profile,
  installation,
  lookups,
  dashboard,
  members,
  forms,
  stepTemplates,
  rejectReasons,
  jobs,
  pipeline,
  resumes,
  files,
  publicJobs,
  visits,
};

export interface ContractEntry {
  area: string;
  name: string;
  operation: Operation;
}

export const contract: ContractEntry[] = Object.entries(areas).flatMap(([area, exported]) =>
  Object.entries<object>(exported)
    .filter((entry): entry is [string, Operation] => 'access' in entry[1] && 'path' in entry[1])
    .map(([name, operation]) => ({ area, name, operation })),
);
