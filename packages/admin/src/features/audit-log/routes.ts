import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const auditLogRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/audit-log',
    right: 'audit.view',
    load: async () => (await import('./audit-log-page')).AuditLogPage,
  }),
];
