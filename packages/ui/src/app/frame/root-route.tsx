import { Navigate, type RouteObject } from 'react-router';
import { PageLoader } from '../../feedback/page-loader';
import { pageRoute } from '../routing/page-route';
import { LoadError } from './load-error';
import { Root } from './root';

/** An app's routes, with the pages and the frame that every app has. */
export function rootRoute(routes: RouteObject[]): RouteObject {
  return {
    Component: Root,
    ErrorBoundary: LoadError,
    hydrateFallbackElement: <PageLoader fullScreen />,
    children: [
      ...routes,
      pageRoute({
        path: '/maintenance',
        load: async () => (await import('./maintenance-page')).MaintenancePage,
      }),
      pageRoute({
        path: '/404',
        load: async () => (await import('./not-found-page')).NotFoundPage,
      }),
      { path: '*', element: <Navigate to="/404" replace /> },
    ],
  };
}
