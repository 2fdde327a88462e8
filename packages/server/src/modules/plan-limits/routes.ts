import * as api from '@jazb/core/contract/plan-usage';
import { memberRoute, type Route } from '../../platform/http/route';
import { usageOf } from './usage';

export const routes: Route[] = [memberRoute(api.getPlanUsage, usageOf)];
