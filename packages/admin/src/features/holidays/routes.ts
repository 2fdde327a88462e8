import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const holidayRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/holidays',
    right: 'interviews.manage',
    load: async () => (await import('./holidays-page')).HolidaysPage,
  }),
];
