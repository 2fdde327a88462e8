import { pageRoute } from '@jazb/ui/app';
import type { RouteObject } from 'react-router';
import { seekerPaths } from '../../shared';

export const dashboardRoutes: RouteObject[] = [
  pageRoute({
    path: seekerPaths.dashboard,
    load: async () => (await import('./dashboard-page')).DashboardPage,
  }),
];
