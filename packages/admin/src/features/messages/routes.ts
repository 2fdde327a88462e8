import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const messageRoutes: RouteObject[] = [
  pageRoute({
    path: '/resumes/messages',
    right: 'messages.send',
    load: async () => (await import('./messages-page')).MessagesPage,
  }),
];
