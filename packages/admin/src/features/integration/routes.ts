import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const integrationRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/integration',
    right: 'integration.manage',
    load: async () => (await import('./integration-page')).IntegrationPage,
  }),
];
