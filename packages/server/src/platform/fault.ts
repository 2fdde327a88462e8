/** An error whose message we wrote ourselves, and which names no person and no secret. */
export class PlainFault extends Error {}

function isCode(value: unknown): boolean {
  return /^[A-Za-z\d_]{1,40}$/.test(String(value ?? ''));
}

/**
 * What an operator may read of an error. A library's message quotes the values that it choked on,
 * which may be a candidate's, so of those only the type and the codes are kept.
 */
export function faultOf(error: unknown): string {
  if (error instanceof PlainFault) return error.message;
  const { constructor: type, code, responseCode, cause } = Object(error);
  const own = [type?.name, code, responseCode].filter(isCode).join(' ') || 'Error';
  return cause instanceof Error ? `${own}: ${faultOf(cause)}` : own;
}
