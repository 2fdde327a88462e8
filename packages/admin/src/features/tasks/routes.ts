import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const taskRoutes: RouteObject[] = [
  pageRoute({
    path: '/task/resume-assign',
    right: 'resumes.view',
    load: async () => (await import('./assigned-page')).AssignedPage,
  }),
  pageRoute({
    path: '/task/employee',
    load: async () => (await import('./tasks-page')).TasksPage,
  }),
];
