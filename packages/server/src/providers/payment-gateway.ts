import type { Locale } from '@jazb/core/i18n';
import { PlainFault } from '../platform/fault';

export interface GatewayAccount {
  url: string;
  merchant: string;
  timeoutMs?: number;
}

export interface PaymentRequest {
  orderId: number;
  /** In rials. */
  amount: number;
  description: string;
  returnUrl: string;
  locale: Locale;
}

export type Verdict =
  | { status: 'paid'; receipt: string | null; card: string | null }
  | { status: 'unpaid' }
  | { status: 'wrongAmount' };

/** Each method throws when the gateway gives no answer that settles the question. */
export interface PaymentGateway {
  /** Returns the gateway's name for the payment, and where the buyer pays it. */
  request(payment: PaymentRequest): Promise<{ reference: string; url: string }>;
  /** May be asked any number of times. */
  verify(reference: string, amount: number): Promise<Verdict>;
}

export async function postToGateway(
  { url, timeoutMs = 15_000 }: GatewayAccount,
  path: string,
  input: object,
): Promise<unknown> {
  try {
    const response = await fetch(url + path, {
      method: 'POST',
      headers: { accept: 'application/json', 'content-type': 'application/json' },
      body: JSON.stringify(input),
      signal: AbortSignal.timeout(timeoutMs),
      redirect: 'error',
    });
    return await response.json();
  } catch (error) {
    const { name, cause } = Object(error);
    throw new PlainFault(
      `The payment gateway gave no readable answer (${Object(cause).code ?? name})`,
    );
  }
}
