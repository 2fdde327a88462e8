import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const competencyRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/competencies',
    right: 'catalogues.manage',
    load: async () => (await import('./competencies-page')).CompetenciesPage,
  }),
];
