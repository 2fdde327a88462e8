import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const requestRoutes: RouteObject[] = [
  pageRoute({
    path: '/recruitment-requests/index',
    planLimits: ['accessToCreateRecruitmentRequest', 'recruitmentRequestCount'],
    right: 'requests.create',
    load: async () => (await import('./list/my-requests-page')).MyRequestsPage,
  }),
  pageRoute({
    path: '/recruitment-requests/users',
    right: 'requests.view',
    load: async () => (await import('./list/colleagues-requests-page')).ColleaguesRequestsPage,
  }),
  pageRoute({
    path: '/recruitment-requests/create',
    planLimits: ['recruitmentRequestCount'],
    right: 'requests.create',
    load: async () => (await import('./form/request-form-page')).RequestFormPage,
  }),
  pageRoute({
    path: '/recruitment-requests/show',
    right: 'requests.view',
    load: async () => (await import('./detail/request-page')).RequestPage,
  }),
];
