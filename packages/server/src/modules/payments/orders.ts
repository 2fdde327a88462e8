import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/payments';
import { type GatewayName, vatOn } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import { one } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import { conflict } from '../../platform/refusal';
import { newToken } from '../../platform/secrets';
import type { Settings } from '../../platform/settings';
import { requireBilling } from '../billing/billing-settings';
import { quotePlan } from '../billing/quote';
import { lockSubscription } from '../billing/terms';
import { companies } from '../company/tables';
import { cityOf } from '../lookups/places';
import { firstCheckMs } from './check-payment';
import { fulfil } from './fulfil';
import { gatewaysOf } from './gateways';
import { type Order, type Payment, payments } from './tables';

export interface Placed {
  payment: Payment;
  /** What the bank's page calls it. */
  description: string;
}

interface Checkout {
  nationalId: string;
  gateway?: GatewayName;
}

function chooseGateway(settings: Settings, wanted?: GatewayName): GatewayName {
  const gateway = gatewaysOf(settings).find((name) => name === (wanted ?? name));
  if (gateway) return gateway;
  throw conflict(
    wanted
      ? msg`This payment gateway is not set up on this server`
      : msg`Online payment is not set up on this server. Please contact support.`,
  );
}

async function place(
  { db, settings, member }: MemberScope,
  order: Order,
  { nationalId, gateway }: Checkout,
): Promise<Payment> {
  const { name, phone, address, cityId, ...company } = await one(db.select().from(companies));
  if (!company.nationalId) await db.update(companies).set({ nationalId });
  const fullAddress = [cityOf(cityId)?.name, address].filter(Boolean).join('، ') || null;
  const buyer = { name, nationalId, phone, address: fullAddress };
  return one(
    db
      .insert(payments)
      .values({
        order,
        buyer: { ...buyer, economicCode: null, postalCode: null },
        payerId: member.id,
        gateway: order.payable > 0 ? chooseGateway(settings, gateway) : null,
        returnToken: newToken(),
        checkAt: new Date(Date.now() + firstCheckMs),
      })
      .returning(),
  );
}

export async function orderPlan(
  scope: MemberScope,
  input: ParsedInputOf<typeof api.buyPlan>,
): Promise<Placed> {
  await lockSubscription(scope);
  const { plan, fee, discount, discountCode, credit, tax, payable } = await quotePlan(scope, input);
  if ((input.payable ?? payable) !== payable) {
    throw conflict(msg`The price has changed. Check the new total, and pay again.`);
  }
  const amounts = { fee, discount, discountCode, credit, tax, payable };
  const order = { plan: { id: plan.id, period: input.period }, ...amounts };
  const payment = await place(scope, order, input);
  if (payable === 0) await fulfil(scope, payment, { receipt: null, card: null });
  const { name } = plan;
  return { payment, description: scope.i18n._(msg`Jazb subscription: ${name}`) };
}

export async function orderCredit(
  scope: MemberScope,
  { amount: fee, ...checkout }: ParsedInputOf<typeof api.chargeWallet>,
): Promise<Placed> {
  requireBilling(scope.settings);
  const tax = vatOn(fee);
  const amounts = { fee, discount: 0, discountCode: null, credit: 0, tax, payable: fee + tax };
  const payment = await place(scope, { plan: null, ...amounts }, checkout);
  return { payment, description: scope.i18n._(msg`Jazb wallet charge`) };
}
