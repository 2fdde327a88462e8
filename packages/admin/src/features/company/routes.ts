import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const companyRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/edit-company',
    right: 'company.edit',
    load: async () => (await import('./company-page')).CompanyPage,
  }),
];
