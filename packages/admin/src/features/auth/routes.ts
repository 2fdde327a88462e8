import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const authRoutes: RouteObject[] = [
  pageRoute({ path: '/login', load: async () => (await import('./login-page')).LoginPage }),
];
