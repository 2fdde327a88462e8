// The whole contract, for the server and its tests. Apps import one area at a time.

import * as account from './account';
import * as adAlerts from './ad-alerts';
import * as apiKeys from './api-keys';
import * as applicationStatus from './application-status';
import * as auditLog from './audit-log';
import * as auth from './auth';
import * as boardInbox from './board-inbox';
import * as boards from './boards';
import * as bulk from './bulk';
import * as checklists from './checklists';
import * as checks from './checks';
import * as company from './company';
import * as companyExport from './company-export';
import * as competencies from './competencies';
import * as dashboard from './dashboard';
import * as departments from './departments';
import * as duplicates from './duplicates';
import * as files from './files';
import * as forms from './forms';
import * as guests from './guests';
import * as holidays from './holidays';
import * as images from './images';
import * as installation from './installation';
import * as internRequests from './intern-requests';
import * as interviews from './interviews';
import * as invitations from './invitations';
import * as invoices from './invoices';
import * as jobBindings from './job-bindings';
import * as jobBoards from './job-boards';
import * as jobs from './jobs';
import * as links from './links';
import * as lookups from './lookups';
import * as massUpload from './mass-upload';
import * as members from './members';
import * as messagePatterns from './message-patterns';
import * as messages from './messages';
import * as notes from './notes';
import * as notifications from './notifications';
import * as offers from './offers';
import type { Operation } from './operation';
import * as operatorAuth from './operator-auth';
import * as operatorBilling from './operator-billing';
import * as operatorInstallation from './operator-installation';
import * as operatorPublishing from './operator-publishing';
import * as operatorTickets from './operator-tickets';
import * as payments from './payments';
import * as pipeline from './pipeline';
import * as planUsage from './plan-usage';
import * as plans from './plans';
import * as pool from './pool';
import * as privacy from './privacy';
import * as profile from './profile';
import * as publicJobs from './public-jobs';
import * as publicTests from './public-tests';
import * as publishers from './publishers';
import * as rejectReasons from './reject-reasons';
import * as reports from './reports';
import * as requestFlows from './request-flows';
import * as requests from './requests';
import * as resumes from './resumes';
import * as roles from './roles';
import * as rules from './rules';
import * as savedViews from './saved-views';
import * as scores from './scores';
import * as scoringCards from './scoring-cards';
import * as seekerApplications from './seeker-applications';
import * as seekerAuth from './seeker-auth';
import * as seekerResume from './seeker-resume';
import * as selfScheduling from './self-scheduling';
import * as sittings from './sittings';
import * as spreadsheets from './spreadsheets';
import * as stepTemplates from './step-templates';
import * as tags from './tags';
import * as tasks from './tasks';
import * as testReports from './test-reports';
import * as tests from './tests';
import * as tickets from './tickets';
import * as visits from './visits';
import * as wallet from './wallet';
import * as webhooks from './webhooks';

export type * from './operation';

const areas = {
  auth,
  seekerAuth,
  profile,
  account,
  installation,
  lookups,
  dashboard,
  company,
  members,
  invitations,
  departments,
  roles,
  auditLog,
  notifications,
  forms,
  stepTemplates,
  tags,
  rejectReasons,
  competencies,
  checklists,
  scoringCards,
  links,
  requestFlows,
  requests,
  jobs,
  pipeline,
  resumes,
  bulk,
  rules,
  savedViews,
  notes,
  scores,
  checks,
  tasks,
  guests,
  messagePatterns,
  messages,
  applicationStatus,
  interviews,
  selfScheduling,
  holidays,
  offers,
  pool,
  duplicates,
  privacy,
  spreadsheets,
  files,
  images,
  massUpload,
  tests,
  testReports,
  sittings,
  publicTests,
  publicJobs,
  boards,
  publishers,
  internRequests,
  adAlerts,
  seekerResume,
  seekerApplications,
  jobBoards,
  jobBindings,
  boardInbox,
  visits,
  webhooks,
  operatorAuth,
  plans,
  payments,
  invoices,
  wallet,
  operatorBilling,
  planUsage,
  companyExport,
  reports,
  tickets,
  operatorTickets,
  operatorPublishing,
  operatorInstallation,
  apiKeys,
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
