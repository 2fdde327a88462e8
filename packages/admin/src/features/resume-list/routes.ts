import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const resumeListRoutes: RouteObject[] = [
  ...['/resumes', '/resumes/index'].map((path) =>
    pageRoute({
      path,
      right: 'resumes.view',
      load: async () => (await import('./pages/resumes-page')).ResumesPage,
    }),
  ),
  pageRoute({
    path: '/resumes/search',
    right: 'resumes.view',
    load: async () => (await import('./pages/search-page')).SearchPage,
  }),
  pageRoute({
    path: '/resumes/pool',
    right: 'pool.use',
    load: async () => (await import('./pages/pool-page')).PoolPage,
  }),
];
