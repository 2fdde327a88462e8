import * as api from '@jazb/core/contract/members';
import { memberRoute, type Route } from '../../platform/http/route';
import { listColleagues } from './list-colleagues';

export const routes: Route[] = [
  memberRoute(api.listColleagues, async (scope) => ({ data: await listColleagues(scope) })),
];
