import { unsubscribePath } from '@jazb/core/domain';
import { pageRoute } from '@jazb/ui/app';
import type { RouteObject } from 'react-router';
import { seekerPaths } from '../../shared';

export const alertRoutes: RouteObject[] = [
  pageRoute({
    path: seekerPaths.alerts,
    load: async () => (await import('./alerts-page')).AlertsPage,
  }),
];

export const unsubscribeRoutes: RouteObject[] = [
  pageRoute({
    path: `${unsubscribePath}/:token`,
    load: async () => (await import('./unsubscribe-page')).UnsubscribePage,
  }),
];
