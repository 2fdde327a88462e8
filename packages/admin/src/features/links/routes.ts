import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const linkRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/linked-id',
    right: 'links.manage',
    load: async () => (await import('./links-page')).LinksPage,
  }),
];
