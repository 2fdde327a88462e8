import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { gatewayNames, paymentStatuses } from '../domain/billing';
import { companyNationalId, optional, recordId, wholeNumber } from '../fields';
import { walletAmount } from './billing-fields';
import { maybeNumber, maybeText } from './billing-shapes';
import { defineOperation } from './operation';
import { quotePlan } from './plans';
import { nothing } from './shapes';

const viewer = { caller: 'employer', right: 'billing.view', whenExpired: true } as const;
const payer = { caller: 'employer', right: 'billing.pay' } as const;

const checkout = {
  /** For the invoice. A company that had none keeps it. */
  nationalId: companyNationalId(),
  /** The first that is set up, when absent. */
  gateway: z.optional(z.enum(gatewayNames)),
};

/** Send the buyer to `url`. It is null where nothing was left to pay. */
const started = z.object({ id: z.number(), url: maybeText });

export const getCheckout = defineOperation({
  summary: "The gateways that are set up, and the company's national id",
  method: 'GET',
  path: '/api/v2/checkout',
  access: viewer,
  input: nothing,
  output: z.object({ gateways: z.array(z.enum(gatewayNames)), nationalId: maybeText }),
});

export const buyPlan = defineOperation({
  summary: 'Start paying for a plan. Given `payable`, it refuses any other total.',
  method: 'POST',
  path: '/api/v2/payments/plan',
  access: { ...payer, whenExpired: true },
  input: z.extend(quotePlan.input, {
    ...checkout,
    payable: optional(wholeNumber(msg`Payable amount`)),
  }),
  output: started,
});

export const chargeWallet = defineOperation({
  summary: 'Start paying for this many rials of credit, with VAT on top',
  method: 'POST',
  path: '/api/v2/payments/wallet',
  access: payer,
  input: z.object({ amount: walletAmount(), ...checkout }),
  output: started,
});

export const getPayment = defineOperation({
  summary: 'What became of a payment',
  method: 'GET',
  path: '/api/v2/payments/{id}',
  access: viewer,
  input: z.object({ id: recordId('payment') }),
  output: z.object({
    status: z.enum(paymentStatuses),
    isForPlan: z.boolean(),
    /** It was for a plan, but another purchase came first, so the wallet has the money. */
    wentToWallet: z.boolean(),
    payable: z.number(),
    receipt: maybeText,
    invoiceId: maybeNumber,
  }),
});
