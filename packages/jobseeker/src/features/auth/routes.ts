import { pageRoute } from '@jazb/ui/app';
import type { RouteObject } from 'react-router';
import { seekerPaths } from '../../shared';
import { forgetPath, resetPath } from './paths';

export const authRoutes: RouteObject[] = [
  pageRoute({
    path: seekerPaths.login,
    load: async () => (await import('./login-page')).LoginPage,
  }),
  pageRoute({
    path: seekerPaths.register,
    load: async () => (await import('./register/register-page')).RegisterPage,
  }),
  pageRoute({
    path: forgetPath,
    load: async () => (await import('./forget-password-page')).ForgetPasswordPage,
  }),
  pageRoute({
    path: `${resetPath}/:username/:code`,
    load: async () => (await import('./reset-password-page')).ResetPasswordPage,
  }),
];
