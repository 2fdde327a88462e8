import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const billingRoutes: RouteObject[] = [
  // It asks for no right, because every member lands here when the plan runs out.
  pageRoute({
    path: '/financial/plans',
    whenExpired: true,
    load: async () => (await import('./plans-page')).PlansPage,
  }),
];
