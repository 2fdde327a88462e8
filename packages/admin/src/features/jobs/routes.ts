import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const jobRoutes: RouteObject[] = [
  pageRoute({
    path: '/jobs',
    planLimits: ['activeJobCount'],
    right: 'jobs.view',
    load: async () => (await import('./list/jobs-page')).JobsPage,
  }),
  pageRoute({
    path: '/jobs/create',
    planLimits: ['activeJobCount'],
    right: 'jobs.create',
    load: async () => (await import('./create-job-page')).CreateJobPage,
  }),
  pageRoute({
    path: '/jobs/edit',
    right: 'jobs.edit',
    load: async () => (await import('./edit-job-page')).EditJobPage,
  }),
];
