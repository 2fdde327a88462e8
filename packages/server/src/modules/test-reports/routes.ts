import * as api from '@jazb/core/contract/test-reports';
import { memberRoute, type Route, route } from '../../platform/http/route';
import { getTestComparison, listTestResults } from './compare';
import { getOwnTestResult, getTestReport } from './get-report';

export const routes: Route[] = [
  memberRoute(api.getTestReport, getTestReport),
  route(api.getOwnTestResult, getOwnTestResult),
  memberRoute(api.getTestComparison, getTestComparison),
  memberRoute(api.listTestResults, listTestResults),
];
