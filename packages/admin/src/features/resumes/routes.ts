import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const resumeRoutes: RouteObject[] = [
  pageRoute({
    path: '/resumes/detail',
    right: 'resumes.view',
    load: async () => (await import('./resume-page')).ResumePage,
  }),
];

export const resumePrintRoute: RouteObject = pageRoute({
  path: '/resumes/print',
  load: async () => (await import('./print-page')).PrintPage,
});
