export const vatPercent = 10;

/** In rials, for one job on our own board. */
export const publishingFee = 3_000_000;

/** In rials. With its VAT, the largest stays within what both gateways take. */
export const paymentBounds = { min: 100_000, max: 450_000_000 };

export const planPeriods = ['threeMonths', 'oneYear'] as const;
export type PlanPeriod = (typeof planPeriods)[number];

export const monthsIn: Record<PlanPeriod, number> = { threeMonths: 3, oneYear: 12 };

export const invoiceTypes = ['purchase', 'renewal', 'upgrade', 'downgrade', 'wallet'] as const;
export type InvoiceType = (typeof invoiceTypes)[number];

export const gatewayNames = ['zarinpal', 'zibal', 'sandbox'] as const;
export type GatewayName = (typeof gatewayNames)[number];

export const paymentStatuses = ['pending', 'paid', 'failed'] as const;
export type PaymentStatus = (typeof paymentStatuses)[number];

export const paymentFailures = ['notStarted', 'unpaid', 'wrongAmount', 'unanswered'] as const;
export type PaymentFailure = (typeof paymentFailures)[number];

export const walletEntryKinds = [
  'gift',
  'charge',
  'grant',
  'reserve',
  'refund',
  'fee',
  'feeRefund',
] as const;
export type WalletEntryKind = (typeof walletEntryKinds)[number];

export function vatOn(rials: number): number {
  return Math.round((rials * vatPercent) / 100);
}
