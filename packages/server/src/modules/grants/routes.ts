import * as api from '@jazb/core/contract/operator-billing';
import type { CompanyScope } from '../../platform/database/scope';
import { operatorRoute, type Route, route } from '../../platform/http/route';
import { notFound } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { requireBilling } from '../billing/billing-settings';
import { companies } from '../company/tables';
import { creditWallet, extendPlan } from './give';
import { listCompanies, listGrants, listPayments } from './operator-lists';

function asReceiver<Result>(
  { database, settings }: Services,
  companyId: number,
  work: (scope: CompanyScope) => Promise<Result>,
): Promise<Result> {
  requireBilling(settings);
  return database.asCompany(companyId, async (scope) => {
    if ((await scope.db.$count(companies)) === 0) throw notFound();
    return work(scope);
  });
}

export const routes: Route[] = [
  operatorRoute(api.listCompanies, listCompanies),
  operatorRoute(api.listGrants, listGrants),
  operatorRoute(api.listPayments, listPayments),
  route(api.extendPlan, (context, { id, ...input }) =>
    asReceiver(context, id, (scope) =>
      extendPlan(scope, { ...input, operatorName: context.caller.name }),
    ),
  ),
  route(api.creditWallet, (context, { id, ...input }) =>
    asReceiver(context, id, (scope) =>
      creditWallet(scope, { ...input, operatorName: context.caller.name }),
    ),
  ),
];
