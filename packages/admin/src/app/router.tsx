import { menuIds } from '@jazb/core/access';
import { createBrowserRouter, Navigate, type RouteObject } from 'react-router';
import { accountRoutes } from '../features/account/routes';
import { apiKeyRoutes } from '../features/api-keys/routes';
import { auditLogRoutes } from '../features/audit-log/routes';
import { authRoutes } from '../features/auth/routes';
import { billingRoutes } from '../features/billing/routes';
import { checklistRoutes } from '../features/checklists/routes';
import { companyRoutes } from '../features/company/routes';
import { compareRoutes } from '../features/compare/routes';
import { competencyRoutes } from '../features/competencies/routes';
import { dashboardRoutes } from '../features/dashboard/routes';
import { departmentRoutes } from '../features/departments/routes';
import { formRoutes } from '../features/forms/routes';
import { guestRoute } from '../features/guests/routes';
import { holidayRoutes } from '../features/holidays/routes';
import { integrationRoutes } from '../features/integration/routes';
import { interviewRoutes } from '../features/interviews/routes';
import { acceptInvitationRoute, invitationRoutes } from '../features/invitations/routes';
import { jobBoardRoutes, jobBoardSettingRoutes } from '../features/job-boards/routes';
import { jobRoutes } from '../features/jobs/routes';
import { linkRoutes } from '../features/links/routes';
import { massUploadRoutes } from '../features/mass-upload/routes';
import { memberRoutes } from '../features/members/routes';
import { messagePatternRoutes } from '../features/message-patterns/routes';
import { messageRoutes } from '../features/messages/routes';
import { notificationRoutes } from '../features/notifications/routes';
import { offerLetterRoute, offerTemplateRoutes } from '../features/offers/routes';
import { operatorLoginRoute } from '../features/operator/routes';
import { outboxRoutes } from '../features/outbox/routes';
import { pipelineRoutes } from '../features/pipeline/routes';
import { retentionRoutes } from '../features/privacy/routes';
import { publisherRoutes } from '../features/publishers/routes';
import { rejectReasonRoutes } from '../features/reject-reasons/routes';
import { reportRoutes } from '../features/reports/routes';
import { requestFlowRoutes } from '../features/request-flows/routes';
import { requestRoutes } from '../features/requests/routes';
import { resumeListRoutes } from '../features/resume-list/routes';
import { resumePrintRoute, resumeRoutes } from '../features/resumes/routes';
import { roleRoutes } from '../features/roles/routes';
import { jobRuleRoutes, ruleTemplateRoutes } from '../features/rules/routes';
import { scoringCardRoutes } from '../features/scoring-cards/routes';
import { sittingRoutes } from '../features/sittings/routes';
import { spreadsheetRoutes } from '../features/spreadsheets/routes';
import { stepTemplateRoutes } from '../features/step-templates/routes';
import { tagRoutes } from '../features/tags/routes';
import { taskRoutes } from '../features/tasks/routes';
import { testReportRoutes } from '../features/test-reports/routes';
import { testRoutes } from '../features/tests/routes';
import { ticketRoutes } from '../features/tickets/routes';
import { webhookRoutes } from '../features/webhooks/routes';
import {
  LoadError,
  pageRoute,
  RequireLogout,
  RequireSession,
  rootRoute,
  session,
  sessions,
} from '../shared';
import { FirstPageOf } from './first-page-of';
import { RequirePageAccess } from './guards';

const settingRoutes: RouteObject[] = [
  ...accountRoutes,
  ...companyRoutes,
  ...memberRoutes,
  ...invitationRoutes,
  ...departmentRoutes,
  ...holidayRoutes,
  ...roleRoutes,
  ...auditLogRoutes,
  ...formRoutes,
  ...stepTemplateRoutes,
  ...ruleTemplateRoutes,
  ...requestFlowRoutes,
  ...messagePatternRoutes,
  ...tagRoutes,
  ...rejectReasonRoutes,
  ...competencyRoutes,
  ...scoringCardRoutes,
  ...testRoutes,
  ...checklistRoutes,
  ...linkRoutes,
  ...integrationRoutes,
  ...jobBoardSettingRoutes,
  ...offerTemplateRoutes,
  ...retentionRoutes,
  ...webhookRoutes,
  ...apiKeyRoutes,
  ...notificationRoutes,
];

const employerRoutes: RouteObject[] = [
  ...dashboardRoutes,
  ...jobRoutes,
  ...jobRuleRoutes,
  ...jobBoardRoutes,
  ...publisherRoutes,
  ...massUploadRoutes,
  ...pipelineRoutes,
  ...resumeListRoutes,
  ...resumeRoutes,
  ...spreadsheetRoutes,
  ...compareRoutes,
  ...testReportRoutes,
  ...messageRoutes,
  ...sittingRoutes,
  ...taskRoutes,
  ...interviewRoutes,
  ...requestRoutes,
  ...billingRoutes,
  ...ticketRoutes,
  ...reportRoutes,
  pageRoute({
    load: async () => (await import('./shell/settings-layout')).SettingsLayout,
    children: [{ ErrorBoundary: LoadError, children: settingRoutes }],
  }),
  { path: '/setting', element: <FirstPageOf menuId={menuIds.settings} /> },
  { path: '/recruitment-requests', element: <FirstPageOf menuId={menuIds.recruitmentRequests} /> },
  { path: '/reports', element: <FirstPageOf menuId={menuIds.reports} /> },
  { path: '/task', element: <FirstPageOf menuId={menuIds.tasks} /> },
  { path: '/financial', element: <FirstPageOf menuId={menuIds.financial} /> },
];

export const router = createBrowserRouter([
  rootRoute([
    { path: '/', element: <Navigate to="/dashboard" replace /> },
    { element: <RequireLogout session={session} otherwise="/dashboard" />, children: authRoutes },
    {
      element: <RequireSession session={session} otherwise="/login" />,
      children: [
        pageRoute({
          load: async () => (await import('./employer-area')).EmployerArea,
          children: [
            { Component: RequirePageAccess, ErrorBoundary: LoadError, children: employerRoutes },
          ],
        }),
        resumePrintRoute,
        offerLetterRoute,
      ],
    },
    operatorLoginRoute,
    {
      element: <RequireSession session={sessions.operator} otherwise="/operator/login" />,
      children: [
        pageRoute({
          path: '/operator/*',
          load: async () => (await import('./operator/operator-console')).OperatorConsole,
        }),
      ],
    },
    acceptInvitationRoute,
    guestRoute,
    ...outboxRoutes,
  ]),
]);
