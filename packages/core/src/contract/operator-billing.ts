import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { gatewayNames, paymentFailures, paymentStatuses } from '../domain/billing';
import { type CountedLimit, countedLimits } from '../domain/plan-limits';
import {
  companyNationalId,
  date,
  type Field,
  field,
  type Numeric,
  type OptionalField,
  optional,
  phone,
  recordId,
  sharedId,
  text,
  wholeNumber,
} from '../fields';
import { cleanTyped } from '../persian/digits';
import { checkParsed, type Label } from '../validation';
import { discountCode, planPrice, walletAmount } from './billing-fields';
import { maybeNumber, maybeText, party, planRow } from './billing-shapes';
import { defineOperation } from './operation';
import { created, instantText, named, nothing, pageInput, pageOf, searchInput } from './shapes';

const access = { caller: 'operator' } as const;

const editablePlan = z.extend(planRow, {
  isTrial: z.boolean(),
  isOffered: z.boolean(),
  companyCount: z.number(),
});
export type EditablePlan = z.output<typeof editablePlan>;

export const listAllPlans = defineOperation({
  summary: 'Every plan, with the trial and those no longer offered',
  method: 'GET',
  path: '/api/v2/operator/plans',
  access,
  input: nothing,
  output: z.object({ data: z.array(editablePlan) }),
});

/** Null is no limit. Every company has a member, a role and a step. */
const limitFields = Object.fromEntries(
  Object.entries(countedLimits).map(([limit, label]) => {
    const min = ['userCount', 'roleCount', 'stepCount'].includes(limit) ? 1 : 0;
    return [limit, optional(wholeNumber(label, { min, max: 100_000 }))];
  }),
) as Record<CountedLimit, OptionalField<Numeric, number>>;

export const savePlan = defineOperation({
  summary: 'Add a plan, or change one. Its limits hold at once for the companies that have it.',
  method: 'POST',
  path: '/api/v2/operator/plans',
  access,
  input: z.object({
    id: optional(sharedId()),
    name: text(msg`Name`, { max: 60 }),
    /** Every plan but the trial needs both. */
    threeMonthPrice: optional(planPrice()),
    oneYearPrice: optional(planPrice()),
    isOffered: z.boolean(),
    limits: z.object({
      ...limitFields,
      accessToPersonalityTest: z.boolean(),
      accessToCreateRecruitmentRequest: z.boolean(),
    }),
  }),
  output: created,
});

const discountRow = z.object({
  id: z.number(),
  code: z.string(),
  percent: z.number(),
  endsOn: maybeText,
  maxUses: maybeNumber,
  useCount: z.number(),
  isActive: z.boolean(),
});
export type DiscountRow = z.output<typeof discountRow>;

export const listDiscountCodes = defineOperation({
  summary: 'The discount codes, newest first',
  method: 'GET',
  path: '/api/v2/operator/discount-codes',
  access,
  input: nothing,
  output: z.object({ data: z.array(discountRow) }),
});

export const saveDiscountCode = defineOperation({
  summary: 'Add a discount code, or change one. A code keeps its letters.',
  method: 'POST',
  path: '/api/v2/operator/discount-codes',
  access,
  input: z.object({
    id: optional(sharedId()),
    code: discountCode(),
    percent: wholeNumber(msg`Discount percentage`, { min: 1, max: 100 }),
    endsOn: optional(date(msg`Last day`)),
    maxUses: optional(wholeNumber(msg`Number of uses`, { min: 1 })),
    isActive: z.boolean(),
  }),
  output: created,
});

export const getBillingSettings = defineOperation({
  summary: "The seller's details, the price of an SMS, and the gateways that are set up",
  method: 'GET',
  path: '/api/v2/operator/billing',
  access,
  input: nothing,
  output: z.object({
    seller: z.nullable(party),
    smsPartPrice: z.number(),
    gateways: z.array(z.enum(gatewayNames)),
  }),
});

function digits(label: Label, shape: RegExp, example: string): Field<string, string> {
  function parse(typed: string): string | null {
    const clean = cleanTyped(typed).replace(/[\s-]/g, '');
    return shape.test(clean) ? clean : null;
  }
  return field(z.string(), (typed) => checkParsed(typed, label, parse), { example });
}

export const setSeller = defineOperation({
  summary: "Set the seller's details for the invoices to come",
  method: 'PUT',
  path: '/api/v2/operator/billing/seller',
  access,
  input: z.object({
    name: text(msg`Legal name`),
    nationalId: companyNationalId(),
    economicCode: optional(digits(msg`Economic code`, /^\d{11,14}$/, '14097318654')),
    address: text(msg`Address`),
    postalCode: optional(digits(msg`Postal code`, /^\d{10}$/, '1111111111')),
    phone: optional(phone()),
  }),
  output: nothing,
});

export const setSmsPrice = defineOperation({
  summary: 'Set the rials that one part of an SMS costs. Null goes back to `SMS_PART_PRICE`.',
  method: 'PUT',
  path: '/api/v2/operator/billing/sms-price',
  access,
  input: z.object({ smsPartPrice: optional(wholeNumber(msg`Price`, { min: 1, max: 999_999 })) }),
  output: nothing,
});

const companyRow = z.extend(named, {
  slug: z.string(),
  nationalId: maybeText,
  phone: maybeText,
  /** Its longest-standing senior user. */
  contact: z.nullable(z.object({ name: z.string(), email: maybeText, mobile: maybeText })),
  plan: named,
  planEndsOn: z.string(),
  /** Null where billing is off. */
  remainingDays: maybeNumber,
  wallet: z.number(),
  memberCount: z.number(),
  createdAt: instantText,
});
export type CompanyRow = z.output<typeof companyRow>;

export const listCompanies = defineOperation({
  summary: 'The companies, newest first, with nothing of their candidates',
  method: 'GET',
  path: '/api/v2/operator/companies',
  access,
  input: z.object({ q: searchInput, ...pageInput }),
  output: z.object(pageOf(companyRow)),
});

const grant = { id: recordId('company'), reason: text(msg`Reason`, { max: 500 }) };

export const extendPlan = defineOperation({
  summary: "Add days to a company's subscription, on this plan",
  method: 'POST',
  path: '/api/v2/operator/companies/{id}/extend',
  access,
  input: z.object({
    ...grant,
    planId: sharedId(msg`Plan`),
    days: wholeNumber(msg`Number of days`, { max: 1100 }),
  }),
  output: z.object({ endsOn: z.string() }),
});

export const creditWallet = defineOperation({
  summary: "Add rials to a company's wallet",
  method: 'POST',
  path: '/api/v2/operator/companies/{id}/credit',
  access,
  input: z.object({ ...grant, amount: walletAmount() }),
  output: nothing,
});

const grantRow = z.object({
  id: z.number(),
  company: named,
  operatorName: z.string(),
  reason: z.string(),
  /** Either these three, or the amount. */
  planName: maybeText,
  days: maybeNumber,
  endsOn: maybeText,
  amount: maybeNumber,
  createdAt: instantText,
});
export type GrantRow = z.output<typeof grantRow>;

export const listGrants = defineOperation({
  summary: 'The log of extensions and credits, newest first',
  method: 'GET',
  path: '/api/v2/operator/grants',
  access,
  input: z.object({ q: searchInput, ...pageInput }),
  output: z.object(pageOf(grantRow)),
});

const paymentRow = z.object({
  id: z.number(),
  company: named,
  /** Null for a wallet charge. */
  planName: maybeText,
  payable: z.number(),
  gateway: z.nullable(z.enum(gatewayNames)),
  reference: maybeText,
  receipt: maybeText,
  status: z.enum(paymentStatuses),
  failure: z.nullable(z.enum(paymentFailures)),
  /** What went wrong the last time that the gateway was asked. */
  fault: maybeText,
  invoiceNumber: maybeNumber,
  createdAt: instantText,
});
export type PaymentRow = z.output<typeof paymentRow>;

export const listPayments = defineOperation({
  summary: "Every company's payments, newest first",
  method: 'GET',
  path: '/api/v2/operator/payments',
  access,
  input: z.object({ q: searchInput, status: z.optional(z.enum(paymentStatuses)), ...pageInput }),
  output: z.object(pageOf(paymentRow)),
});
