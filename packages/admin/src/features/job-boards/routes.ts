import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const jobBoardRoutes: RouteObject[] = [
  pageRoute({
    path: '/resumes/inbox',
    right: 'resumes.edit',
    load: async () => (await import('./inbox/inbox-page')).InboxPage,
  }),
];

export const jobBoardSettingRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/job-boards',
    right: 'integration.manage',
    load: async () => (await import('./accounts/job-boards-page')).JobBoardsPage,
  }),
];
