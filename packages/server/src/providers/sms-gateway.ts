import { PlainFault } from '../platform/fault';

export interface SmsGateway {
  url: string;
  key: string;
  /** The line that messages come from. */
  sender: string | null;
  timeoutMs?: number;
}

/** Calls a gateway. Its errors name no address, because Kavenegar's key is part of the address. */
export async function askGateway(
  { url, timeoutMs = 20_000 }: SmsGateway,
  path: string,
  request: RequestInit,
): Promise<{ httpStatus: number; body: unknown }> {
  try {
    const signal = AbortSignal.timeout(timeoutMs);
    const response = await fetch(url + path, { ...request, signal, redirect: 'error' });
    return { httpStatus: response.status, body: await response.json() };
  } catch (error) {
    const { name, cause } = Object(error);
    throw new PlainFault(`The SMS gateway gave no readable answer (${Object(cause).code ?? name})`);
  }
}
