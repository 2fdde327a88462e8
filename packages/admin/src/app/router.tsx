import { menuIds } from '@jazb/core/access';
import { PageLoader } from '@jazb/ui';
import { createBrowserRouter, Navigate, type RouteObject } from 'react-router';
import { authRoutes } from '../features/auth/routes';
import { dashboardRoutes } from '../features/dashboard/routes';
import { jobRoutes } from '../features/jobs/routes';
import { pipelineRoutes } from '../features/pipeline/routes';
import { resumeRoutes } from '../features/resumes/routes';
import { pageRoute } from '../shared';
import { FirstPageOf } from './first-page-of';
import { RequireLogout, RequirePageAccess, RequireSession } from './guards';
import { LoadError } from './load-error';
import { Root } from './root';

/** Inside a layout, a page that fails leaves the layout standing. */
function guarded(children: RouteObject[]): RouteObject {
  return { Component: RequirePageAccess, ErrorBoundary: LoadError, children };
}

const employerRoutes: RouteObject[] = [
  ...dashboardRoutes,
  ...jobRoutes,
  ...pipelineRoutes,
  ...resumeRoutes,
  { path: '/setting', element: <FirstPageOf menuId={menuIds.settings} /> },
  { path: '/financial', element: <FirstPageOf menuId={menuIds.financial} /> },
];

export const router = createBrowserRouter([
  {
    Component: Root,
    ErrorBoundary: LoadError,
    hydrateFallbackElement: <PageLoader fullScreen />,
    children: [
      { path: '/', element: <Navigate to="/dashboard" replace /> },
      { Component: RequireLogout, children: authRoutes },
      {
        Component: RequireSession,
        children: [
          pageRoute({
            load: async () => (await import('./employer-area')).EmployerArea,
            children: [guarded(employerRoutes)],
          }),
        ],
      },
      { path: '*', element: <Navigate to="/404" replace /> },
    ],
  },
]);
