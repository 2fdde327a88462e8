import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const memberRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/members',
    planLimits: ['userCount'],
    right: 'members.manage',
    load: async () => (await import('./members-page')).MembersPage,
  }),
];
