import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const tagRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/tags',
    right: 'catalogues.manage',
    load: async () => (await import('./tags-page')).TagsPage,
  }),
];
