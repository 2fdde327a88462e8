import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/account';
import { notEntered } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import type { Member } from '../../platform/http/caller';
import { asMember, type RequestContext } from '../../platform/http/route';
import { invalid } from '../../platform/refusal';
import { audit } from '../audit-log/audit';
import { withFreeContact } from '../auth/accounts';
import { requirePassword } from '../auth/log-in';
import { hashPassword } from '../auth/passwords';
import { endSessionsOf } from '../auth/sessions';
import { passwordResets, sessions } from '../auth/tables';
import { findOwned } from '../company/owned-records';
import { users } from '../members/tables';

const recentLoginMs = 10 * 60_000;

/** An unattended screen must not be enough to take an account over. */
async function confirmIdentity(
  context: RequestContext<Member>,
  currentPassword: string | null,
): Promise<void> {
  const { database, caller } = context;
  const { user, session } = await asMember(context, async (scope) => ({
    user: await findOwned(scope, users, caller.id),
    session: await findOwned(scope, sessions, caller.sessionId),
  }));
  if (!currentPassword) {
    if (Date.now() - session.createdAt.getTime() < recentLoginMs) return;
    throw invalid({ currentPassword: notEntered(msg`Current password`) });
  }
  await requirePassword(database, user, currentPassword);
}

export async function updateAccount(
  context: RequestContext<Member>,
  { currentPassword, ...details }: ParsedInputOf<typeof api.updateAccount>,
): Promise<void> {
  const { id } = context.caller;
  const before = await asMember(context, (scope) => findOwned(scope, users, id));
  const isContactChanged = before.email !== details.email || before.mobile !== details.mobile;
  if (isContactChanged) await confirmIdentity(context, currentPassword);

  await withFreeContact(context.database, { ...details, userId: id }, () =>
    asMember(context, async (scope) => {
      await scope.db.update(users).set(details).where(eq(users.id, id));
      if (!isContactChanged) return;
      // Any link that went to the old address must stop working.
      await scope.db.delete(passwordResets).where(eq(passwordResets.userId, id));
      await audit(scope, 'contactChanged', {
        to: [details.email, details.mobile].filter(Boolean).join(' / '),
      });
    }),
  );
}

export async function changePassword(
  context: RequestContext<Member>,
  { password, currentPassword }: ParsedInputOf<typeof api.changePassword>,
): Promise<void> {
  const { id, sessionId } = context.caller;
  await confirmIdentity(context, currentPassword);
  const passwordHash = await hashPassword(password);
  await asMember(context, async (scope) => {
    await scope.db.update(users).set({ passwordHash }).where(eq(users.id, id));
    await scope.db.delete(passwordResets).where(eq(passwordResets.userId, id));
    await endSessionsOf(scope, id, sessionId);
    await audit(scope, 'passwordChanged');
  });
}
