import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/seeker-auth';
import { msg } from '@lingui/core/macro';
import { and, eq, inArray, isNull, ne } from 'drizzle-orm';
import { isUniqueViolation } from '../../platform/database/queries';
import { invalid } from '../../platform/refusal';
import { removeFilesSoon } from '../../platform/storage/uploads';
import { requirePassword } from '../auth/log-in';
import { hashPassword } from '../auth/passwords';
import { endSessionsOf } from '../auth/sessions';
import { passwordResets, sessions } from '../auth/tables';
import { type Claim, requireCode, sendCode } from '../codes/codes';
import { users } from '../members/tables';
import { channelOf } from '../messages/channels';
import { messages } from '../messages/tables';
import { asSeeker, type SeekerContext } from './find-seeker';

async function confirmIdentity(context: SeekerContext, currentPassword: string): Promise<void> {
  const user = await asSeeker(context, (scope) => scope.user);
  await requirePassword(context.database, user, currentPassword);
}

export async function changeSeekerPassword(
  context: SeekerContext,
  { currentPassword, password }: ParsedInputOf<typeof api.changeSeekerPassword>,
): Promise<void> {
  const { id, sessionId } = context.caller;
  await confirmIdentity(context, currentPassword);
  const passwordHash = await hashPassword(password);
  await asSeeker(context, async (scope) => {
    await scope.db.update(users).set({ passwordHash }).where(eq(users.id, id));
    await scope.db.delete(passwordResets).where(eq(passwordResets.userId, id));
    await endSessionsOf(scope, id, sessionId);
  });
}

/** The code stands for the password too, so it is good only for the account that gave it. */
function claimOf({ caller }: SeekerContext, recipient: string): Claim {
  return { purpose: 'seeker-username', recipient, holderId: caller.id };
}

export async function sendUsernameCode(
  context: SeekerContext,
  { username, currentPassword }: ParsedInputOf<typeof api.sendUsernameCode>,
): Promise<void> {
  await confirmIdentity(context, currentPassword);
  const text = context.i18n._(msg`Your code for adding this to your Jazb account:`);
  await sendCode(context, claimOf(context, username), text);
}

export async function changeSeekerUsername(
  context: SeekerContext,
  { username, code }: ParsedInputOf<typeof api.changeSeekerUsername>,
): Promise<void> {
  await requireCode(context, claimOf(context, username), code);
  const isEmail = channelOf(username) === 'email';
  await asSeeker(context, async ({ db, user }) => {
    await db
      .update(users)
      .set(isEmail ? { email: username } : { mobile: username })
      .where(eq(users.id, user.id));
    await db.delete(passwordResets).where(eq(passwordResets.userId, user.id));
  }).catch((error: unknown) => {
    if (!isUniqueViolation(error)) throw error;
    const reason = isEmail
      ? msg`This email is already registered`
      : msg`This mobile number is already registered`;
    throw invalid({ username: reason }, 409);
  });
}

export async function deleteSeekerAccount(
  context: SeekerContext,
  { currentPassword }: { currentPassword: string },
): Promise<void> {
  await confirmIdentity(context, currentPassword);
  await asSeeker(context, async (scope) => {
    const { db, user, resume } = scope;
    if (resume.file) await removeFilesSoon(scope, [resume.file.key]);
    const addresses = [user.mobile, user.email].flatMap((each) => each ?? []);
    await db
      .delete(messages)
      .where(
        and(
          isNull(messages.companyId),
          inArray(messages.recipient, addresses),
          ne(messages.status, 'queued'),
        ),
      );
    // Their keys include the company, and with none they do not cascade.
    await db.delete(sessions).where(eq(sessions.userId, user.id));
    await db.delete(passwordResets).where(eq(passwordResets.userId, user.id));
    await db.delete(users).where(eq(users.id, user.id));
  });
}
