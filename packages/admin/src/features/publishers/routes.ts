import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const publisherRoutes: RouteObject[] = [
  pageRoute({
    path: '/publisher',
    right: 'jobs.edit',
    load: async () => (await import('./directory/publishers-page')).PublishersPage,
  }),
  pageRoute({
    path: '/jobs/publishers',
    right: 'jobs.edit',
    load: async () => (await import('./job/job-publishers-page')).JobPublishersPage,
  }),
];
