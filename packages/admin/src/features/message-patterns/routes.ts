import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const messagePatternRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/message-pattern',
    planLimits: ['messagePatternCount'],
    right: 'patterns.manage',
    load: async () => (await import('./patterns-page')).PatternsPage,
  }),
];
