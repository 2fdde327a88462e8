import * as api from '@jazb/core/contract/request-flows';
import { memberRoute, type Route } from '../../platform/http/route';
import { deleteEntry, listEntries } from '../catalogues/entries';
import { saveFlow } from './flows';
import { requestFlows } from './tables';

export const routes: Route[] = [
  memberRoute(api.listRequestFlows, async (scope) => ({
    data: await listEntries(scope, requestFlows),
  })),
  memberRoute(api.createRequestFlow, saveFlow),
  memberRoute(api.updateRequestFlow, saveFlow),
  memberRoute(api.deleteRequestFlow, (scope, { id }) =>
    deleteEntry(scope, requestFlows, id, 'requestFlow'),
  ),
];
