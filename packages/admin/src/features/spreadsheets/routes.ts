import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const spreadsheetRoutes: RouteObject[] = [
  pageRoute({
    path: '/resumes/import',
    right: 'resumes.edit',
    load: async () => (await import('./import-page')).ImportPage,
  }),
];
