import { toLatinDigits } from '@jazb/core';
import { hash, verify } from '@node-rs/argon2';
import { newToken } from '../../platform/secrets';

/** The same keys give other digits, and another ی and ک, on each of a person's keyboards. */
function normalise(password: string): string {
  return toLatinDigits(password.normalize('NFC')).replaceAll('ي', 'ی').replaceAll('ك', 'ک');
}

/** Argon2id, at the library's defaults, which are OWASP's. */
export function hashPassword(password: string): Promise<string> {
  return hash(normalise(password));
}

let decoyHash: Promise<string> | undefined;

/** Takes as long for an unknown account as for a known one. */
export async function isPasswordOf(stored: string | undefined, password: string): Promise<boolean> {
  decoyHash ??= hashPassword(newToken());
  return verify(stored ?? (await decoyHash), normalise(password));
}
