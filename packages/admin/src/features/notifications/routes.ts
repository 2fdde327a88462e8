import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const notificationRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/notification',
    load: async () => (await import('./choices-page')).ChoicesPage,
  }),
];
