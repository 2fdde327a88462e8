import * as api from '@jazb/core/contract/checks';
import { memberRoute, type Route } from '../../platform/http/route';
import { listChecks, setCheck } from './checks';

export const routes: Route[] = [
  memberRoute(api.listChecks, listChecks),
  memberRoute(api.setCheck, setCheck),
];
