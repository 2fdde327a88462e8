import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const retentionRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/retention',
    right: 'retention.manage',
    load: async () => (await import('./retention-page')).RetentionPage,
  }),
];
