import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  hkdfSync,
  randomBytes,
  timingSafeEqual,
} from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from './settings';

/** 192 random bits, safe in a URL. */
export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

/** 128 random bits, for a link in an SMS, where every character costs. */
export function newShortToken(): string {
  return randomBytes(16).toString('base64url');
}

/** What is stored in place of a token, so that a leaked table opens nothing. */
export function digest(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

/** Signs ids for a limited time. A token made for one purpose is worthless for another. */
export interface Signer {
  sign(purpose: string, ids: number[], lifetimeSeconds: number): string;
  verify(purpose: string, token: string): number[] | null;
}

export function createSigner(key: string): Signer {
  const signatureOf = (purpose: string, claim: string): string =>
    createHmac('sha256', key).update(`${purpose}:${claim}`).digest('base64url');
  return {
    sign(purpose, ids, lifetimeSeconds) {
      const claim = [Date.now() + lifetimeSeconds * 1000, ...ids].join('-');
      return `${claim}.${signatureOf(purpose, claim)}`;
    },
    verify(purpose, token) {
      const [, claim, signature] = /^([\d-]+)\.([\w-]{43})$/.exec(token) ?? [];
      if (!claim || !signature) return null;
      const isOurs = timingSafeEqual(
        Buffer.from(signature),
        Buffer.from(signatureOf(purpose, claim)),
      );
      const [expiresAt = 0, ...ids] = claim.split('-').map(Number);
      return isOurs && expiresAt > Date.now() ? ids : null;
    },
  };
}

function sealingKey(secret: string): Buffer {
  return Buffer.from(hkdfSync('sha256', secret, '', 'jazb sealed secrets', 32));
}

/** Encrypts what must be read again, such as another service's password, for one purpose. */
export function seal(secret: string, purpose: string, text: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv('aes-256-gcm', sealingKey(secret), nonce).setAAD(
    Buffer.from(purpose),
  );
  const body = Buffer.concat([cipher.update(text), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64url');
}

/** Null if it was altered, or sealed with another secret or for another purpose. */
export function unseal(secret: string, purpose: string, sealed: string): string | null {
  const bytes = Buffer.from(sealed, 'base64url');
  const [nonce, tag, body] = [bytes.subarray(0, 12), bytes.subarray(12, 28), bytes.subarray(28)];
  try {
    const decipher = createDecipheriv('aes-256-gcm', sealingKey(secret), nonce, {
      authTagLength: 16,
    });
    decipher.setAAD(Buffer.from(purpose)).setAuthTag(tag);
    return Buffer.concat([decipher.update(body), decipher.final()]).toString();
  } catch {
    return null;
  }
}

/** Local mode makes a key of its own, and keeps it so that logins outlive a restart. */
export function secretKeyOf({ secretKey, dataDir }: Settings): string {
  if (secretKey) return secretKey;
  const path = join(dataDir, 'secret-key');
  if (!existsSync(path)) writeFileSync(path, newToken() + newToken(), { mode: 0o600 });
  return readFileSync(path, 'utf8');
}
