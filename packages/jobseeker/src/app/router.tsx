import { ownBoard } from '@jazb/core/domain';
import {
  LoadError,
  pageRoute,
  RequireLogout,
  RequireSession,
  rootRoute,
  sessions,
} from '@jazb/ui/app';
import { createBrowserRouter, Navigate, type RouteObject } from 'react-router';
import { accountRoutes } from '../features/account/routes';
import { alertRoutes, unsubscribeRoutes } from '../features/alerts/routes';
import { applicationStatusRoute } from '../features/application-status/routes';
import { authRoutes } from '../features/auth/routes';
import { boardRoutes } from '../features/board/routes';
import { dashboardRoutes } from '../features/dashboard/routes';
import { historyRoutes } from '../features/history/routes';
import { resumePrintRoutes, resumeRoutes } from '../features/resume/routes';
import { schedulingRoute } from '../features/self-scheduling/routes';
import { testResultRoute } from '../features/test-result/routes';
import { seekerPaths } from '../shared';
import { Site } from './site';

const session = sessions.jobseeker;
const loggedIn = <RequireSession session={session} otherwise={seekerPaths.login} />;

const areaRoutes: RouteObject[] = [
  { path: '/jobseeker', element: <Navigate to={seekerPaths.dashboard} replace /> },
  ...dashboardRoutes,
  ...resumeRoutes,
  ...historyRoutes,
  ...alertRoutes,
  ...accountRoutes,
];

const siteRoutes: RouteObject[] = [
  ...boardRoutes,
  ...unsubscribeRoutes,
  { path: '/jobseeker-auth', element: <Navigate to={seekerPaths.login} replace /> },
  {
    element: <RequireLogout session={session} otherwise={seekerPaths.dashboard} />,
    children: authRoutes,
  },
  {
    element: loggedIn,
    children: [
      pageRoute({
        load: async () => (await import('./seeker-area')).SeekerArea,
        children: [{ ErrorBoundary: LoadError, children: areaRoutes }],
      }),
    ],
  },
];

export const router = createBrowserRouter([
  rootRoute([
    { path: '/', element: <Navigate to={ownBoard.path} replace /> },
    { Component: Site, children: [{ ErrorBoundary: LoadError, children: siteRoutes }] },
    { element: loggedIn, children: resumePrintRoutes },
    applicationStatusRoute,
    schedulingRoute,
    testResultRoute,
  ]),
]);
