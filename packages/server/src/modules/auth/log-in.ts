import type { ParsedInputOf } from '@jazb/core/contract';
import type { TokenGrant } from '@jazb/core/contract/auth';
import type { logInSeeker } from '@jazb/core/contract/seeker-auth';
import type { UserType } from '@jazb/core/session';
import { msg } from '@lingui/core/macro';
import type { Database } from '../../platform/database/database';
import type { RequestContext } from '../../platform/http/route';
import {
  countAttempt,
  forgetAttempts,
  type RateLimit,
} from '../../platform/rate-limits/rate-limit';
import { invalid, Refusal } from '../../platform/refusal';
import type { Settings } from '../../platform/settings';
import { verifyRecaptcha } from '../../providers/recaptcha';
import { audit } from '../audit-log/audit';
import type { User } from '../members/tables';
import { findAccount } from './accounts';
import { isPasswordOf } from './passwords';
import { startSession } from './sessions';

export const passwordGuesses: RateLimit = { name: 'password', attempts: 10, perMinutes: 15 };

async function checkRecaptcha({ recaptcha }: Settings, token: string | null): Promise<void> {
  if (!recaptcha) return;
  const verdict = token ? await verifyRecaptcha(recaptcha, token) : 'failed';
  if (verdict === 'passed') return;
  throw invalid({
    recaptchaToken:
      verdict === 'failed'
        ? msg`The security check failed. Please try again.`
        : msg`The security check could not be reached. Please try again.`,
  });
}

export async function logIn(
  context: RequestContext,
  type: UserType,
  { username, password, recaptchaToken }: Omit<ParsedInputOf<typeof logInSeeker>, 'referrer'>,
): Promise<TokenGrant> {
  const { database, settings, ip } = context;
  await checkRecaptcha(settings, recaptchaToken);
  const user = await database.asSystem('accounts', (scope) => findAccount(scope, type, username));
  const account = String(user?.id ?? `${type} ${username}`);
  await countAttempt(database, passwordGuesses, account);
  const isRight = await isPasswordOf(user?.passwordHash, password);
  if (user && !isRight) {
    await database.asSystem('accounts', ({ db }) =>
      audit({ db, member: user, ip }, 'signInFailed'),
    );
  }
  if (!user || !isRight) throw new Refusal(401, msg`Wrong username or password`);
  await forgetAttempts(database, passwordGuesses, account);
  return startSession(context, user);
}

/** For an act that asks someone who is logged in for their password again. */
export async function requirePassword(
  database: Database,
  user: User,
  typed: string,
): Promise<void> {
  await countAttempt(database, passwordGuesses, String(user.id));
  if (!(await isPasswordOf(user.passwordHash, typed))) {
    throw invalid({ currentPassword: msg`The current password is wrong` });
  }
  await forgetAttempts(database, passwordGuesses, String(user.id));
}
