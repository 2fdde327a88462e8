import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const testRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/test',
    planLimits: ['accessToPersonalityTest', 'customTestCount'],
    right: 'tests.manage',
    load: async () => (await import('./tests-page')).TestsPage,
  }),
  pageRoute({
    path: '/setting/create-edit-test',
    right: 'tests.manage',
    load: async () => (await import('./editor/test-page')).TestPage,
  }),
];
