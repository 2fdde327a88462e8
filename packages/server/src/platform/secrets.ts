import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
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

/** Local mode makes a key of its own, and keeps it so that logins outlive a restart. */
export function secretKeyOf({ secretKey, dataDir }: Settings): string {
  if (secretKey) return secretKey;
  const path = join(dataDir, 'secret-key');
  if (!existsSync(path)) writeFileSync(path, newToken() + newToken(), { mode: 0o600 });
  return readFileSync(path, 'utf8');
}
