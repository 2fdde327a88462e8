import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const formRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/form',
    right: 'forms.manage',
    load: async () => (await import('./forms-page')).FormsPage,
  }),
  pageRoute({
    path: '/setting/manage-form',
    right: 'forms.manage',
    load: async () => (await import('./manage-form-page')).ManageFormPage,
  }),
];
