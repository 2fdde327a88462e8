import type { ReportName } from '@jazb/core/contract/reports';
import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

const names: ReportName[] = ['visit', 'jobSeeker', 'employee', 'message'];

export const reportRoutes: RouteObject[] = names.map((name) =>
  pageRoute({
    path: `/reports/${name}`,
    right: 'reports.view',
    load: async () => (await import('./report-page')).pageOf(name),
  }),
);
