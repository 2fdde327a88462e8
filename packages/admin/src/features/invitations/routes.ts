import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const invitationRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/invitation/index?',
    planLimits: ['userCount'],
    right: 'members.manage',
    load: async () => (await import('./invitations-page')).InvitationsPage,
  }),
  pageRoute({
    path: '/setting/invitation/invite',
    planLimits: ['userCount'],
    right: 'members.manage',
    load: async () => (await import('./invite-page')).InvitePage,
  }),
];

/** Open whether or not someone is logged in. */
export const acceptInvitationRoute: RouteObject = pageRoute({
  path: '/inv/:inviteId',
  load: async () => (await import('./accept-page')).AcceptPage,
});
