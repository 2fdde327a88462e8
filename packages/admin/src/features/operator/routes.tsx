import type { RouteObject } from 'react-router';
import { pageRoute, RequireLogout, sessions } from '../../shared';

export const operatorLoginRoute: RouteObject = {
  element: <RequireLogout session={sessions.operator} otherwise="/operator" />,
  children: [
    pageRoute({
      path: '/operator/login',
      load: async () => (await import('./login-page')).OperatorLoginPage,
    }),
  ],
};
