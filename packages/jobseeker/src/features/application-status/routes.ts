import { pageRoute } from '@jazb/ui/app';
import type { RouteObject } from 'react-router';

/** Short, because it travels in an SMS. */
export const applicationStatusRoute: RouteObject = pageRoute({
  path: '/s/:token',
  load: async () => (await import('./status-page')).StatusPage,
});
