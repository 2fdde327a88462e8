import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const outboxRoutes: RouteObject[] = [
  pageRoute({ path: '/outbox', load: async () => (await import('./outbox-page')).OutboxPage }),
];
