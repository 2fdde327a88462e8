import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const departmentRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/departments',
    right: 'members.manage',
    load: async () => (await import('./departments-page')).DepartmentsPage,
  }),
];
