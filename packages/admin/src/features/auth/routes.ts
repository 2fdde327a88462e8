import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const authRoutes: RouteObject[] = [
  pageRoute({ path: '/login', load: async () => (await import('./login-page')).LoginPage }),
  pageRoute({
    path: '/register',
    load: async () => (await import('./register-page')).RegisterPage,
  }),
  pageRoute({
    path: '/auth/pre-registration',
    load: async () => (await import('./pre-registration-page')).PreRegistrationPage,
  }),
  pageRoute({
    path: '/autoLogin',
    load: async () => (await import('./auto-login-page')).AutoLoginPage,
  }),
  pageRoute({
    path: '/forget-password',
    load: async () => (await import('./forget-password-page')).ForgetPasswordPage,
  }),
  pageRoute({
    path: '/reset-password',
    load: async () => (await import('./reset-password-page')).ResetPasswordPage,
  }),
];
