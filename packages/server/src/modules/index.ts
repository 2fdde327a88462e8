import type { Route } from '../platform/http/route';
import type { Task } from '../platform/queue/task';
import { sweepRateLimits } from '../platform/rate-limits/rate-limit';
import { removeFiles, sweepUploads } from '../platform/storage/uploads';
import { routes as account } from './account/routes';
import { routes as adAlerts, tasks as adAlertTasks } from './ad-alerts/routes';
import { routes as apiKeys } from './api-keys/routes';
import { routes as applicationStatus } from './application-status/routes';
import { routes as auditLog } from './audit-log/routes';
import { routes as auth } from './auth/routes';
import { sweepSessions } from './auth/sessions';
import { routes as billing } from './billing/routes';
import { routes as boards } from './boards/routes';
import { routes as bulk } from './bulk/routes';
import { routes as checklists } from './checklists/routes';
import { routes as checks } from './checks/routes';
import { sweepCodes } from './codes/codes';
import { routes as company } from './company/routes';
import { routes as companyExport } from './company-export/routes';
import { routes as competencies } from './competencies/routes';
import { routes as operatorConsole } from './console/routes';
import { routes as dashboard } from './dashboard/routes';
import { routes as departments } from './departments/routes';
import { routes as duplicates } from './duplicates/routes';
import { readFileText } from './files/read-file-text';
import { routes as files } from './files/routes';
import { routes as forms } from './forms/routes';
import { routes as grants } from './grants/routes';
import { routes as guests } from './guests/routes';
import { routes as holidays } from './holidays/routes';
import { routes as images } from './images/routes';
import { routes as installation } from './installation/routes';
import { routes as interviews, tasks as interviewTasks } from './interviews/routes';
import { routes as invitations } from './invitations/routes';
import { routes as invoices } from './invoices/routes';
import { routes as jobBoards, tasks as jobBoardTasks } from './job-boards/routes';
import { routes as jobs } from './jobs/routes';
import { routes as links } from './links/routes';
import { routes as lookups } from './lookups/routes';
import { sweepUploadBatches } from './mass-upload/discard';
import { readUploadRow } from './mass-upload/read-row';
import { routes as massUpload } from './mass-upload/routes';
import { routes as members } from './members/routes';
import { routes as messagePatterns } from './message-patterns/routes';
import { routes as messages, tasks as messageTasks } from './messages/routes';
import { routes as notes } from './notes/routes';
import { routes as notifications, tasks as notificationTasks } from './notifications/routes';
import { routes as offers } from './offers/routes';
import { routes as operators } from './operators/routes';
import { routes as payments, tasks as paymentTasks } from './payments/routes';
import { routes as pipeline } from './pipeline/routes';
import { routes as planLimits } from './plan-limits/routes';
import { routes as pool } from './pool/routes';
import { eraseExpiredCandidates } from './privacy/retention';
import { routes as privacy } from './privacy/routes';
import { routes as profile } from './profile/routes';
import { routes as publicJobs } from './public-jobs/routes';
import { routes as publishers, tasks as publisherTasks } from './publishers/routes';
import { routes as rejectReasons } from './reject-reasons/routes';
import { routes as reports } from './reports/routes';
import { routes as requestFlows } from './request-flows/routes';
import { reopenDueRequests } from './requests/reopen-due-requests';
import { routes as requests } from './requests/routes';
import { routes as resumes } from './resumes/routes';
import { routes as roles } from './roles/routes';
import { routes as rules, tasks as ruleTasks } from './rules/routes';
import { routes as savedViews } from './saved-views/routes';
import { routes as scores } from './scores/routes';
import { routes as scoringCards } from './scoring-cards/routes';
import { routes as seekers, tasks as seekerTasks } from './seekers/routes';
import { routes as selfScheduling } from './self-scheduling/routes';
import { routes as sittings, tasks as sittingTasks } from './sittings/routes';
import { routes as spreadsheets, tasks as spreadsheetTasks } from './spreadsheets/routes';
import { routes as stepTemplates } from './step-templates/routes';
import { routes as tags } from './tags/routes';
import { routes as employeeTasks } from './tasks/routes';
import { routes as testReports } from './test-reports/routes';
import { routes as tests } from './tests/routes';
import { sweepTestImages } from './tests/test-images';
import { routes as tickets, tasks as ticketTasks } from './tickets/routes';
import { routes as visits } from './visits/routes';
import { routes as wallet } from './wallet/routes';
import { routes as webhooks, tasks as webhookTasks } from './webhooks/routes';

export const routes: Route[] = [
  account,
  apiKeys,
  applicationStatus,
  auditLog,
  auth,
  bulk,
  checklists,
  checks,
  company,
  competencies,
  dashboard,
  departments,
  duplicates,
  employeeTasks,
  files,
  forms,
  guests,
  holidays,
  images,
  installation,
  interviews,
  invitations,
  jobs,
  links,
  lookups,
  massUpload,
  members,
  messagePatterns,
  messages,
  notes,
  notifications,
  offers,
  pipeline,
  pool,
  privacy,
  profile,
  publicJobs,
  rejectReasons,
  requestFlows,
  requests,
  resumes,
  roles,
  rules,
  savedViews,
  scores,
  scoringCards,
  selfScheduling,
  spreadsheets,
  stepTemplates,
  tags,
  sittings,
  testReports,
  tests,
  boards,
  publishers,
  adAlerts,
  seekers,
  jobBoards,
  operators,
  billing,
  grants,
  invoices,
  wallet,
  payments,
  reports,
  tickets,
  operatorConsole,
  planLimits,
  companyExport,
  visits,
  webhooks,
].flat();

export const tasks: Task[] = [
  ...messageTasks,
  ...sittingTasks,
  ...publisherTasks,
  ...adAlertTasks,
  ...seekerTasks,
  ...jobBoardTasks,
  ...paymentTasks,
  ...ticketTasks,
  sweepCodes,
  sweepTestImages,
  ...webhookTasks,
  ...notificationTasks,
  reopenDueRequests,
  ...interviewTasks,
  ...ruleTasks,
  ...spreadsheetTasks,
  readUploadRow,
  sweepUploadBatches,
  sweepSessions,
  sweepRateLimits,
  sweepUploads,
  removeFiles,
  readFileText,
  eraseExpiredCandidates,
];
