import { pageRoute } from '@jazb/ui/app';
import type { RouteObject } from 'react-router';
import { seekerPaths } from '../../shared';

export const accountRoutes: RouteObject[] = [
  pageRoute({
    path: seekerPaths.account,
    load: async () => (await import('./account-page')).AccountPage,
  }),
];
