import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

/** Short, because it travels in an SMS. */
export const applicationStatusRoute: RouteObject = pageRoute({
  path: '/s/:token',
  load: async () => (await import('./status-page')).StatusPage,
});
