import { pageRoute } from '@jazb/ui/app';
import type { RouteObject } from 'react-router';

/** Short, because it travels in an SMS. */
export const schedulingRoute: RouteObject = pageRoute({
  path: '/i/:token',
  load: async () => (await import('./scheduling-page')).SchedulingPage,
});
