import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const memberRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/members',
    right: 'members.manage',
    load: async () => (await import('./members-page')).MembersPage,
  }),
];
