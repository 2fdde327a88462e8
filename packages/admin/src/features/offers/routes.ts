import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const offerTemplateRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/offer-letter',
    right: 'offers.manage',
    load: async () => (await import('./template-page')).TemplatePage,
  }),
];

export const offerLetterRoute: RouteObject = pageRoute({
  path: '/resumes/offer-letter',
  load: async () => (await import('./letter-page')).LetterPage,
});
