import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import ipaddr from 'ipaddr.js';

export function isNetwork(text: string): boolean {
  return ipaddr.isValidCIDR(text);
}

/**
 * Whether we may call an address that a user chose: a public one, or one in a network that the
 * operator has allowed. An IPv4 address written as IPv6 is judged as itself.
 */
export function mayCall(address: string, allowedNetworks: string[]): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  const isIn = (network: string): boolean => {
    const [base, bits] = ipaddr.parseCIDR(network);
    return base.kind() === parsed.kind() && parsed.match(base, bits);
  };
  const isPublic = parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || isIn('2000::/3'));
  return isPublic || allowedNetworks.some(isIn);
}

/** Those of a host's addresses that we may call, or why there are none. */
export async function callableAddresses(
  host: string,
  allowedNetworks: string[],
): Promise<[LookupAddress, ...LookupAddress[]] | 'unknownHost' | 'privateAddress'> {
  const resolved = await lookup(host, { all: true }).catch(() => []);
  if (resolved.length === 0) return 'unknownHost';
  const [first, ...others] = resolved.filter(({ address }) => mayCall(address, allowedNetworks));
  return first ? [first, ...others] : 'privateAddress';
}
