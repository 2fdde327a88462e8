import * as api from '@jazb/core/contract/request-flows';
import { memberRoute, type Route } from '../../platform/http/route';
import { deleteEntry } from '../catalogues/entries';
import { listFlows, saveFlow } from './flows';
import { requestFlows } from './tables';

export const routes: Route[] = [
  memberRoute(api.listRequestFlows, async (scope) => ({ data: await listFlows(scope) })),
  memberRoute(api.createRequestFlow, saveFlow),
  memberRoute(api.updateRequestFlow, saveFlow),
  memberRoute(api.deleteRequestFlow, (scope, { id }) =>
    deleteEntry(scope, requestFlows, id, 'requestFlow'),
  ),
];
