import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const compareRoutes: RouteObject[] = [
  pageRoute({
    path: '/resumes/compare',
    right: 'resumes.view',
    load: async () => (await import('./compare-page')).ComparePage,
  }),
];
