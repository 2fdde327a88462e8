import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const apiKeyRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/api-keys',
    right: 'api.manage',
    load: async () => (await import('./keys-page')).KeysPage,
  }),
];
