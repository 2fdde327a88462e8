import * as api from '@jazb/core/contract/dashboard';
import { memberRoute, type Route } from '../../platform/http/route';
import { getAgenda } from './get-agenda';
import { getDashboard } from './get-dashboard';

export const routes: Route[] = [
  memberRoute(api.getDashboard, getDashboard),
  memberRoute(api.getAgenda, getAgenda),
];
