import * as api from '@jazb/core/contract/reports';
import { memberRoute, type Route, route } from '../../platform/http/route';
import { exportReport, readReportExport } from './export-report';
import { getReport } from './get-report';

export const routes: Route[] = [
  memberRoute(api.getReport, getReport),
  route(api.exportReport, exportReport),
  route(api.readReportExport, readReportExport),
];
