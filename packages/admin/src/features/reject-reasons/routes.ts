import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const rejectReasonRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/reject-user',
    right: 'catalogues.manage',
    load: async () => (await import('./reject-reasons-page')).RejectReasonsPage,
  }),
];
