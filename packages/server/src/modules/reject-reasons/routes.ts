import * as api from '@jazb/core/contract/reject-reasons';
import { memberRoute, type Route } from '../../platform/http/route';
import { notFound } from '../../platform/refusal';
import { rejectReasons } from './tables';

export const routes: Route[] = [
  memberRoute(api.listRejectReasons, async ({ db, companyId }, input) => {
    if (input.companyId !== companyId) throw notFound();
    return { data: await db.select().from(rejectReasons).orderBy(rejectReasons.id) };
  }),
];
