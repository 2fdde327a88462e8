import { eq } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import type { Scope } from '../../platform/database/scope';
import { digest } from '../../platform/secrets';
import { apiKeys } from './tables';

export const keyPrefix = 'jazb_';

// Writing on every call would make a busy key's calls wait for each other.
const usePrecisionMs = 5 * 60_000;

export async function sessionOfKey(
  { db }: Pick<Scope, 'db'>,
  token: string,
): Promise<number | undefined> {
  const isIt = eq(apiKeys.digest, digest(token));
  const [key] = await db.select().from(apiKeys).where(isIt);
  if (key && Date.now() - Number(key.usedAt) > usePrecisionMs) {
    await db.update(apiKeys).set({ usedAt: now }).where(isIt);
  }
  return key?.sessionId;
}
