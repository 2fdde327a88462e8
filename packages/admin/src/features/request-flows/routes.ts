import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const requestFlowRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/request-flow',
    right: 'requests.manageFlows',
    load: async () => (await import('./flows-page')).FlowsPage,
  }),
  pageRoute({
    path: '/setting/manage-flow',
    right: 'requests.manageFlows',
    load: async () => (await import('./manage-flow-page')).ManageFlowPage,
  }),
];
