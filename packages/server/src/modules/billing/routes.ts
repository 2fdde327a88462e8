import * as operator from '@jazb/core/contract/operator-billing';
import * as api from '@jazb/core/contract/plans';
import { asMember, memberRoute, operatorRoute, type Route, route } from '../../platform/http/route';
import { gatewaysOf } from '../payments/gateways';
import { sellerOf, smsPartPriceOf } from './billing-settings';
import { countDiscountTry } from './discounts';
import { listAllPlans, listDiscountCodes, saveDiscountCode, savePlan } from './price-list';
import { listPlans, quotePlan } from './quote';
import { billingSettings } from './tables';

export const routes: Route[] = [
  memberRoute(api.listPlans, listPlans),
  route(api.quotePlan, async (context, input) => {
    await countDiscountTry(context, input.discountCode);
    return asMember(context, (scope) => quotePlan(scope, input));
  }),
  operatorRoute(operator.listAllPlans, listAllPlans),
  operatorRoute(operator.savePlan, savePlan),
  operatorRoute(operator.listDiscountCodes, listDiscountCodes),
  operatorRoute(operator.saveDiscountCode, saveDiscountCode),
  operatorRoute(operator.getBillingSettings, async (scope) => ({
    seller: await sellerOf(scope),
    smsPartPrice: await smsPartPriceOf(scope),
    gateways: gatewaysOf(scope.settings),
  })),
  operatorRoute(operator.setSeller, ({ db }, seller) => db.update(billingSettings).set({ seller })),
  operatorRoute(operator.setSmsPrice, ({ db }, price) => db.update(billingSettings).set(price)),
];
