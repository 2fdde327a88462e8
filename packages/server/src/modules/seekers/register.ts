import type { ParsedInputOf } from '@jazb/core/contract';
import type { TokenGrant } from '@jazb/core/contract/auth';
import type * as api from '@jazb/core/contract/seeker-auth';
import { msg } from '@lingui/core/macro';
import { and, eq } from 'drizzle-orm';
import type { Scope } from '../../platform/database/scope';
import type { RequestContext } from '../../platform/http/route';
import { conflict, invalid } from '../../platform/refusal';
import { findAccount } from '../auth/accounts';
import { hashPassword, isPasswordOf } from '../auth/passwords';
import { startSession } from '../auth/sessions';
import { type Claim, requireCode, sendCode } from '../codes/codes';
import { type User, users } from '../members/tables';
import { hasChannel } from '../messages/channels';
import { findDraft } from './drafts';
import { seekerResumes } from './tables';

type Registration = ParsedInputOf<typeof api.registerSeeker>;

function claimOf(recipient: string): Claim {
  return { purpose: 'seeker-register', recipient };
}

export function sendRegistrationCode(
  context: RequestContext,
  { username }: { username: string },
): Promise<void> {
  if (!hasChannel(context.settings, 'sms')) {
    throw conflict(
      msg`SMS is not set up on this server, so no account can be made. You can apply without one.`,
    );
  }
  return sendCode(
    context,
    claimOf(username),
    context.i18n._(msg`Your code for registering with Jazb:`),
  );
}

/** Returns nobody if the number has an account. */
async function createSeeker(
  scope: Scope,
  { username, resumeId, resumeToken }: Registration,
  passwordHash: string,
): Promise<User | undefined> {
  const { db } = scope;
  const draft = resumeToken ? await findDraft(scope, resumeToken) : undefined;
  const { firstName = '', lastName = '' } = draft?.sections.personal ?? {};
  const [user] = await db
    .insert(users)
    .values({ type: 'jobseeker', mobile: username, firstName, lastName, passwordHash })
    .onConflictDoNothing()
    .returning();
  if (!user || !resumeToken) return user;

  if (!draft || (resumeId && resumeId !== draft.id)) {
    throw invalid(
      { resumeId: msg`Your draft resume has expired. Check its details and continue again.` },
      410,
    );
  }
  await db
    .update(seekerResumes)
    .set({ userId: user.id, draftDigest: null })
    .where(eq(seekerResumes.id, draft.id));
  return user;
}

/** The account that this very registration made, when its answer was lost on the way. */
async function madeEarlier(
  { database }: RequestContext,
  { username, password, resumeId, resumeToken }: Registration,
): Promise<User | undefined> {
  const user = await database.asSystem('accounts', async (scope) => {
    const account = await findAccount(scope, 'jobseeker', username);
    if (!account || !resumeToken) return account;
    const isClaimed = and(
      eq(seekerResumes.userId, account.id),
      eq(seekerResumes.id, resumeId ?? 0),
    );
    return (await scope.db.$count(seekerResumes, isClaimed)) > 0 ? account : undefined;
  });
  return (await isPasswordOf(user?.passwordHash, password)) ? user : undefined;
}

export async function registerSeeker(
  context: RequestContext,
  input: Registration,
): Promise<TokenGrant> {
  await requireCode(context, claimOf(input.username), input.code);
  const passwordHash = await hashPassword(input.password);
  const user =
    (await context.database.asSystem('accounts', (scope) =>
      createSeeker(scope, input, passwordHash),
    )) ?? (await madeEarlier(context, input));
  if (!user) throw invalid({ username: msg`This mobile number is already registered` }, 409);
  return startSession(context, user);
}
