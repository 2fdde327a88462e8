import * as api from '@jazb/core/contract/pool';
import { memberRoute, type Route } from '../../platform/http/route';
import { poolOf, updatePool } from './pool';

export const routes: Route[] = [
  memberRoute(api.getPool, async (scope) => {
    const { id, isEnabled, formId } = await poolOf(scope);
    return { jobId: id, takesApplications: isEnabled, formId };
  }),
  memberRoute(api.updatePool, updatePool),
];
