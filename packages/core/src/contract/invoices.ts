import * as z from 'zod/mini';
import { gatewayNames, invoiceTypes, planPeriods } from '../domain/billing';
import { recordId } from '../fields';
import { amounts, maybeNumber, maybeText, party } from './billing-shapes';
import { defineOperation } from './operation';
import { instantText, pageInput, pageOf } from './shapes';

const access = { caller: 'employer', right: 'billing.view', whenExpired: true } as const;

const invoiceRow = z.extend(amounts, {
  id: z.number(),
  number: z.number(),
  type: z.enum(invoiceTypes),
  createdAt: instantText,
  /** These are null for a wallet charge. */
  previousPlan: maybeText,
  newPlan: maybeText,
  period: z.nullable(z.enum(planPeriods)),
  startsOn: maybeText,
  endsOn: maybeText,
  /** Active jobs at a time. Null is also no limit. */
  jobCount: maybeNumber,
});
export type InvoiceRow = z.output<typeof invoiceRow>;

export const listInvoices = defineOperation({
  summary: "The company's invoices, newest first. Each has been paid.",
  method: 'GET',
  path: '/api/v2/invoices',
  access,
  input: z.object(pageInput),
  output: z.object(pageOf(invoiceRow)),
});

export const getInvoice = defineOperation({
  summary: 'An invoice, with its parties and its payment',
  method: 'GET',
  path: '/api/v2/invoices/{id}',
  access,
  input: z.object({ id: recordId('invoice') }),
  output: z.extend(invoiceRow, {
    seller: z.nullable(party),
    buyer: party,
    payment: z.object({
      gateway: z.nullable(z.enum(gatewayNames)),
      receipt: maybeText,
      card: maybeText,
    }),
  }),
});
export type InvoiceDetail = z.output<typeof getInvoice.output>;
