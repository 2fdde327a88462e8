import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const massUploadRoutes: RouteObject[] = [
  pageRoute({
    path: '/resumes/mass-upload',
    right: 'resumes.edit',
    load: async () => (await import('./mass-upload-page')).MassUploadPage,
  }),
];
