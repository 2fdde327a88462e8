import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const accountRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/edit-user',
    load: async () => (await import('./account-page')).AccountPage,
  }),
];
