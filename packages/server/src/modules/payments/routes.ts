import * as api from '@jazb/core/contract/payments';
import { one } from '../../platform/database/queries';
import { memberRoute, type Route, route } from '../../platform/http/route';
import type { Task } from '../../platform/queue/task';
import { findOwned } from '../company/owned-records';
import { companies } from '../company/tables';
import { invoices } from '../invoices/tables';
import { reconcilePayments } from './check-payment';
import { gatewaysOf } from './gateways';
import { orderCredit, orderPlan } from './orders';
import { startPayment } from './start-payment';
import { payments } from './tables';

export const routes: Route[] = [
  memberRoute(api.getCheckout, async ({ db, settings }) => ({
    gateways: gatewaysOf(settings),
    nationalId: (await one(db.select().from(companies))).nationalId,
  })),
  route(api.buyPlan, (context, input) => startPayment(context, (scope) => orderPlan(scope, input))),
  route(api.chargeWallet, (context, input) =>
    startPayment(context, (scope) => orderCredit(scope, input)),
  ),
  memberRoute(api.getPayment, async (scope, { id }) => {
    const { order, ...payment } = await findOwned(scope, payments, id);
    const invoice = payment.invoiceId ? await findOwned(scope, invoices, payment.invoiceId) : null;
    const isForPlan = order.plan !== null;
    const wentToWallet = isForPlan && invoice?.type === 'wallet';
    return { ...payment, payable: order.payable, isForPlan, wentToWallet };
  }),
];

export const tasks: Task[] = [reconcilePayments];
