import * as z from 'zod/mini';
import { planLimits } from './profile';
import { named } from './shapes';

export const maybeText = z.nullable(z.string());
export const maybeNumber = z.nullable(z.number());

/** Prices are in rials, before VAT. */
export const planRow = z.extend(named, {
  threeMonthPrice: z.number(),
  oneYearPrice: z.number(),
  limits: planLimits,
});
export type PlanRow = z.output<typeof planRow>;

/** In rials. `payable` is the fee, less the discount and the credit for unused days, plus the tax. */
export const amounts = z.object({
  fee: z.number(),
  discount: z.number(),
  discountCode: maybeText,
  credit: z.number(),
  tax: z.number(),
  payable: z.number(),
});
export type Amounts = z.output<typeof amounts>;

/** The seller or the buyer, as an invoice names them. */
export const party = z.object({
  name: z.string(),
  nationalId: z.string(),
  economicCode: maybeText,
  address: maybeText,
  postalCode: maybeText,
  phone: maybeText,
});
export type Party = z.output<typeof party>;
