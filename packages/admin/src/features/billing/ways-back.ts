/** Where a buyer goes on from the result of a payment. It outlasts the trip to the bank. */
export interface WaysBack {
  /** The checkout, as it was filled in. */
  retry: string;
  /** What they were doing when they had to pay. */
  next?: string;
}

const keyOf = (paymentId: number): string => `jazb.payment.${paymentId}`;

export function rememberWaysBack(paymentId: number, ways: WaysBack): void {
  sessionStorage.setItem(keyOf(paymentId), JSON.stringify(ways));
}

export function recallWaysBack(paymentId: number): Partial<WaysBack> {
  return JSON.parse(sessionStorage.getItem(keyOf(paymentId)) ?? '{}');
}
