import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const guestRoute: RouteObject = pageRoute({
  path: '/guest/:guId',
  load: async () => (await import('./guest-page')).GuestPage,
});
