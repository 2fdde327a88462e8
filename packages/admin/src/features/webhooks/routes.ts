import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const webhookRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/webhooks',
    right: 'api.manage',
    load: async () => (await import('./webhooks-page')).WebhooksPage,
  }),
];
