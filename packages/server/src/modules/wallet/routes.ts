import * as api from '@jazb/core/contract/wallet';
import { memberRoute, type Route } from '../../platform/http/route';
import { listStatement } from './statement';

export const routes: Route[] = [memberRoute(api.listStatement, listStatement)];
