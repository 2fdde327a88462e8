import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const stepTemplateRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/steps',
    right: 'steps.edit',
    load: async () => (await import('./templates-page')).TemplatesPage,
  }),
  pageRoute({
    path: '/setting/manage-step',
    right: 'steps.edit',
    load: async () => (await import('./manage-template-page')).ManageTemplatePage,
  }),
];
