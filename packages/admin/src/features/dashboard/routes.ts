import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const dashboardRoutes: RouteObject[] = [
  pageRoute({
    path: '/dashboard',
    load: async () => (await import('./dashboard-page')).DashboardPage,
  }),
];
