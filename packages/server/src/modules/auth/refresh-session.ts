import type { TokenGrant } from '@jazb/core/contract/auth';
import type { UserType } from '@jazb/core/session';
import { msg } from '@lingui/core/macro';
import { and, eq, gt, sql } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import { Refusal } from '../../platform/refusal';
import { digest } from '../../platform/secrets';
import type { Services } from '../../platform/services';
import { callerOfSession } from './authenticate';
import { endSession, grantTokens } from './sessions';
import { refreshTokens, sessions } from './tables';

// Two tabs may refresh at once, and an answer may be lost on a poor connection.
const reuseGraceMs = 2 * 60_000;

export async function refreshSession(
  { database, settings, signer }: Services,
  type: UserType,
  refreshToken: string,
): Promise<TokenGrant & { remainingDaysOfActivePlan: number | null }> {
  // The refusal is thrown outside, so that ending a session is not rolled back with it.
  const grant = await database.asSystem('accounts', async (scope) => {
    const isThisToken = eq(refreshTokens.digest, digest(refreshToken));
    const [token] = await scope.db
      .select()
      .from(refreshTokens)
      .where(and(isThisToken, gt(refreshTokens.expiresAt, now)));
    const caller = token && (await callerOfSession(scope, settings, token.sessionId));
    if (!token || caller?.type !== type) return null;

    if (token.usedAt && Date.now() - token.usedAt.getTime() > reuseGraceMs) {
      // Someone else has a copy, and there is no telling which of the two this is.
      await endSession(scope, token.sessionId);
      return null;
    }
    const touched = await scope.db
      .update(sessions)
      .set({ refreshedAt: now })
      .where(eq(sessions.id, token.sessionId))
      .returning();
    if (touched.length === 0) return null;
    await scope.db
      .update(refreshTokens)
      .set({ usedAt: sql`coalesce(${refreshTokens.usedAt}, now())` })
      .where(isThisToken);
    return {
      ...(await grantTokens(scope, signer, token.sessionId)),
      remainingDaysOfActivePlan: caller.type === 'employer' ? caller.remainingDays : null,
    };
  });
  if (!grant) throw new Refusal(401, msg`Please log in again`, {}, { error: true });
  return grant;
}
