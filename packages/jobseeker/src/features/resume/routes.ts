import { pageRoute } from '@jazb/ui/app';
import type { RouteObject } from 'react-router';
import { seekerPaths } from '../../shared';
import { printPath } from './paths';

export const resumeRoutes: RouteObject[] = [
  pageRoute({
    path: seekerPaths.resume,
    load: async () => (await import('./resume-page')).ResumePage,
  }),
];

export const resumePrintRoutes: RouteObject[] = [
  pageRoute({ path: printPath, load: async () => (await import('./print-page')).PrintPage }),
];
