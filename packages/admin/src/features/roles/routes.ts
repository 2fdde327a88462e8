import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const roleRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/role/list?',
    planLimits: ['roleCount'],
    right: 'roles.manage',
    load: async () => (await import('./roles-page')).RolesPage,
  }),
  pageRoute({
    path: '/setting/role/create',
    planLimits: ['roleCount'],
    right: 'roles.manage',
    load: async () => (await import('./create-role-page')).CreateRolePage,
  }),
  pageRoute({
    path: '/setting/role/edit',
    right: 'roles.manage',
    load: async () => (await import('./edit-role-page')).EditRolePage,
  }),
  pageRoute({
    path: '/setting/role/show',
    right: 'roles.manage',
    load: async () => (await import('./role-page')).RolePage,
  }),
];
