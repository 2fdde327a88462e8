import * as api from '@jazb/core/contract/reject-reasons';
import { msg } from '@lingui/core/macro';
import { memberRoute, type Route } from '../../platform/http/route';
import { conflict, notFound } from '../../platform/refusal';
import { deleteEntry, listEntries, saveEntry } from '../catalogues/entries';
import { rejectReasons } from './tables';

export const routes: Route[] = [
  memberRoute(api.listRejectReasons, async (scope, { companyId }) => {
    if (companyId !== scope.companyId) throw notFound();
    return { data: await listEntries(scope, rejectReasons) };
  }),
  memberRoute(api.createRejectReason, (scope, reason) => saveEntry(scope, rejectReasons, reason)),
  memberRoute(api.updateRejectReason, (scope, reason) => saveEntry(scope, rejectReasons, reason)),
  memberRoute(api.deleteRejectReason, async (scope, { id }) => {
    await deleteEntry(scope, rejectReasons, id, 'rejectReason');
    if ((await listEntries(scope, rejectReasons)).length > 0) return;
    throw conflict(msg`The last reason cannot be deleted, because rejecting a resume needs one`);
  }),
];
