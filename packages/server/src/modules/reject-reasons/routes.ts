import * as api from '@jazb/core/contract/reject-reasons';
import { memberRoute, type Route } from '../../platform/http/route';
import { notFound } from '../../platform/refusal';
import { changeRoutes } from '../catalogues/change-routes';
import { listEntries } from '../catalogues/entries';
import { rejectReasons } from './tables';

export const routes: Route[] = [
  memberRoute(api.listRejectReasons, async (scope, { companyId }) => {
    if (companyId !== scope.companyId) throw notFound();
    return { data: await listEntries(scope, rejectReasons) };
  }),
  ...changeRoutes(
    {
      create: api.createRejectReason,
      update: api.updateRejectReason,
      remove: api.deleteRejectReason,
    },
    rejectReasons,
    'rejectReason',
  ),
];
