import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { invoiceTypes, planPeriods } from '../domain/billing';
import { optional, sharedId } from '../fields';
import { discountCode } from './billing-fields';
import { amounts, planRow } from './billing-shapes';
import { defineOperation } from './operation';
import { nothing } from './shapes';

const access = { caller: 'employer', right: 'billing.view', whenExpired: true } as const;

export const listPlans = defineOperation({
  summary: 'The plans that the company can buy, cheapest first, and what buying each would be',
  method: 'GET',
  path: '/api/v2/plans',
  access,
  input: nothing,
  output: z.object({ data: z.array(z.extend(planRow, { type: z.enum(invoiceTypes) })) }),
});

export const quotePlan = defineOperation({
  summary: 'What a plan would cost the company today, and when it would run',
  method: 'GET',
  path: '/api/v2/plans/{planId}/quote',
  access,
  input: z.object({
    planId: sharedId(msg`Plan`),
    period: z.enum(planPeriods),
    discountCode: optional(discountCode()),
  }),
  output: z.extend(amounts, {
    type: z.enum(invoiceTypes),
    startsOn: z.string(),
    endsOn: z.string(),
  }),
});
