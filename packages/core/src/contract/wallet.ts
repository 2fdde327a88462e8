import * as z from 'zod/mini';
import { walletEntryKinds } from '../domain/billing';
import { maybeNumber, maybeText } from './billing-shapes';
import { defineOperation } from './operation';
import { instantText, pageInput, pageOf } from './shapes';

const statementLine = z.object({
  id: z.number(),
  /** `reserve` stands for a run of one day's SMS, less what was refunded of them. */
  kind: z.enum(walletEntryKinds),
  /** In rials, and negative for spending. */
  amount: z.number(),
  balance: z.number(),
  sentCount: z.number(),
  refundedCount: z.number(),
  invoiceId: maybeNumber,
  /** Of a publishing fee, where the caller may see that job. */
  jobTitle: maybeText,
  createdAt: instantText,
});
export type StatementLine = z.output<typeof statementLine>;

export const listStatement = defineOperation({
  summary: "The wallet's statement, newest first",
  method: 'GET',
  path: '/api/v2/wallet/statement',
  access: { caller: 'employer', right: 'billing.view' },
  input: z.object(pageInput),
  output: z.object(pageOf(statementLine)),
});
