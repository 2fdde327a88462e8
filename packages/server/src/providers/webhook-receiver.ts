import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { DeliveryFault } from '@jazb/core/contract/webhooks';
import { callableAddresses } from '../platform/networks';

export interface Outcome {
  httpStatus: number | null;
  /** Null for a success. */
  fault: DeliveryFault | null;
}

interface Call {
  url: string;
  headers: Record<string, string>;
  body: string;
  allowedNetworks: string[];
  timeoutMs?: number;
}

export function hostOf(url: string): string {
  return new URL(url).hostname.replace(/^\[|\]$/g, '');
}

function faultOf(httpStatus: number): DeliveryFault | null {
  if (httpStatus >= 200 && httpStatus < 300) return null;
  return httpStatus >= 300 && httpStatus < 400 ? 'redirected' : 'refused';
}

/** Posts to an address that a user chose. It follows no redirect, and reads no body. */
export async function postToReceiver({
  url,
  headers,
  body,
  allowedNetworks,
  timeoutMs = 15_000,
}: Call): Promise<Outcome> {
  const failing = (fault: DeliveryFault): Outcome => ({ httpStatus: null, fault });
  const addresses = await callableAddresses(hostOf(url), allowedNetworks);
  if (typeof addresses === 'string') return failing(addresses);
  const [first] = addresses;

  const signal = AbortSignal.timeout(timeoutMs);
  const request = (new URL(url).protocol === 'https:' ? https : http).request(url, {
    method: 'POST',
    headers: { ...headers, 'content-length': Buffer.byteLength(body) },
    signal,
    agent: false,
    // Only what was checked: a second look-up could answer otherwise.
    lookup: (_host, { all }, done) =>
      all ? done(null, addresses) : done(null, first.address, first.family),
  });
  try {
    // The listener outlives `once`, since dropping the connection can raise a late error.
    const answered = once(request.on('error', () => {}).end(body), 'response');
    const [{ statusCode = 0 }] = (await answered) as [IncomingMessage];
    return { httpStatus: statusCode, fault: faultOf(statusCode) };
  } catch (error) {
    if (signal.aborted) return failing('timedOut');
    return failing(/CERT|SIGNATURE/.test(Object(error).code) ? 'badCertificate' : 'unreachable');
  } finally {
    request.destroy();
  }
}
