import type { TokenGrant } from '@jazb/core/contract/auth';
import type { UserType } from '@jazb/core/session';
import { msg } from '@lingui/core/macro';
import { and, eq, gt } from 'drizzle-orm';
import { now, secondsFromNow } from '../../platform/database/columns';
import { one } from '../../platform/database/queries';
import type { Scope } from '../../platform/database/scope';
import type { RequestContext } from '../../platform/http/route';
import { countAttempt, forgetAttempts } from '../../platform/rate-limits/rate-limit';
import { Refusal } from '../../platform/refusal';
import { digest, newToken } from '../../platform/secrets';
import type { Settings } from '../../platform/settings';
import { audit } from '../audit-log/audit';
import { type User, users } from '../members/tables';
import { channelOf, requireChannel } from '../messages/channels';
import { sendOwnMessage } from '../messages/send-message';
import { findAccount } from './accounts';
import { passwordGuesses } from './log-in';
import { hashPassword } from './passwords';
import { endSessionsOf, startSession } from './sessions';
import { passwordResets } from './tables';

const linkSeconds = 3600;
const resetRequests = { name: 'reset', attempts: 5, perMinutes: 60 };

export async function newResetToken(
  { db }: Scope,
  { id: userId, companyId }: { id: number; companyId: number | null },
  lifetimeSeconds: number,
): Promise<string> {
  const token = newToken();
  await db.insert(passwordResets).values({
    userId,
    companyId,
    digest: digest(token),
    expiresAt: secondsFromNow(lifetimeSeconds),
  });
  return token;
}

export async function newPasswordLink(
  scope: Scope,
  { publicUrl }: Settings,
  user: { id: number; companyId: number | null },
  lifetimeSeconds: number,
): Promise<string> {
  return `${publicUrl}/reset-password?token=${await newResetToken(scope, user, lifetimeSeconds)}`;
}

export async function requestPasswordReset(
  { database, settings, i18n }: RequestContext,
  { username }: { username: string },
): Promise<void> {
  requireChannel(settings, channelOf(username));
  await countAttempt(database, resetRequests, username);
  await database.asSystem('accounts', async (scope) => {
    const user = await findAccount(scope, 'employer', username);
    if (!user) return;
    const message = {
      recipient: username,
      subject: i18n._(msg`Reset your Jazb password`),
      text: i18n._(
        msg`Open this link within an hour to choose a new Jazb password. If you did not ask for it, ignore this message.`,
      ),
      secret: await newPasswordLink(scope, settings, user, linkSeconds),
    };
    await sendOwnMessage(scope, message, i18n);
  });
}

/** `confirm` runs in the same transaction, and may refuse. */
export async function resetPassword(
  context: RequestContext,
  type: UserType,
  { token, password }: { token: string; password: string },
  confirm?: (scope: Scope, user: User) => Promise<void>,
): Promise<TokenGrant> {
  const passwordHash = await hashPassword(password);
  const user = await context.database.asSystem('accounts', async (scope) => {
    const { db } = scope;
    const [reset] = await db
      .delete(passwordResets)
      .where(and(eq(passwordResets.digest, digest(token)), gt(passwordResets.expiresAt, now)))
      .returning();
    if (!reset || (reset.companyId ? 'employer' : 'jobseeker') !== type) {
      throw new Refusal(
        410,
        msg`This link has been used or has expired. Please restart the recovery.`,
      );
    }
    await db.delete(passwordResets).where(eq(passwordResets.userId, reset.userId));
    await endSessionsOf(scope, reset.userId);
    const member = { id: reset.userId, companyId: reset.companyId };
    await audit({ db, member, ip: context.ip }, 'passwordChanged');
    const owner = await one(
      db.update(users).set({ passwordHash }).where(eq(users.id, reset.userId)).returning(),
    );
    await confirm?.(scope, owner);
    return owner;
  });
  await forgetAttempts(context.database, passwordGuesses, String(user.id));
  return startSession(context, user);
}
