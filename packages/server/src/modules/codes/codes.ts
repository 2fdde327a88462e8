// Proof that someone holds a mobile number or an email address.

import { randomInt } from 'node:crypto';
import { msg } from '@lingui/core/macro';
import { and, eq, gt, lt } from 'drizzle-orm';
import { now, secondsFromNow } from '../../platform/database/columns';
import type { Scope } from '../../platform/database/scope';
import type { RequestContext } from '../../platform/http/route';
import { hourly, type Task } from '../../platform/queue/task';
import { countAttempt, forgetAttempts } from '../../platform/rate-limits/rate-limit';
import { invalid } from '../../platform/refusal';
import { digest } from '../../platform/secrets';
import { channelOf, requireChannel } from '../messages/channels';
import { sendOwnMessage } from '../messages/send-message';
import { verificationCodes } from './tables';

export interface Claim {
  /** A code is worthless for any other. Each purpose has a daily cap of its own. */
  purpose: string;
  recipient: string;
  /** The account that alone may use it. */
  holderId?: number;
}

const lifetimeMinutes = 5;
const limits = {
  ofAddress: { name: 'code-address', attempts: 200, perMinutes: 60 },
  ofNumber: { name: 'code-number', attempts: 3, perMinutes: 10 },
  ofNumberDaily: { name: 'code-number-daily', attempts: 10, perMinutes: 24 * 60 },
  ofPurposeDaily: { name: 'code-purpose', attempts: 2000, perMinutes: 24 * 60 },
  tries: { name: 'code-tries', attempts: 5, perMinutes: lifetimeMinutes },
};

function subjectOf({ purpose, recipient, holderId }: Claim): string {
  return digest([purpose, recipient, holderId].filter(Boolean).join(' '));
}

/** `text` says what the code is for, and the code follows it. */
export async function sendCode(
  { database, settings, i18n, ip }: RequestContext,
  claim: Claim,
  text: string,
): Promise<void> {
  const { purpose, recipient } = claim;
  const channel = channelOf(recipient);
  requireChannel(settings, channel);
  await countAttempt(database, limits.ofAddress, ip);
  await countAttempt(database, limits.ofNumber, recipient);
  await countAttempt(database, limits.ofNumberDaily, recipient);
  await countAttempt(database, limits.ofPurposeDaily, purpose);

  const subject = subjectOf(claim);
  const code = String(randomInt(100_000, 1_000_000));
  const values = {
    digest: digest(`${subject} ${code}`),
    expiresAt: secondsFromNow(lifetimeMinutes * 60),
  };
  await database.asSystem('public', async (scope) => {
    await scope.db
      .insert(verificationCodes)
      .values({ subject, ...values })
      .onConflictDoUpdate({ target: verificationCodes.subject, set: values });
    const heading = channel === 'email' ? i18n._(msg`Your Jazb verification code`) : '';
    await sendOwnMessage(scope, { recipient, subject: heading, text, secret: code }, i18n);
  });
  await forgetAttempts(database, limits.tries, subject);
}

/** A right code stays good until it expires, so that a retry after a lost answer works. */
export async function requireCode(
  { database }: RequestContext,
  claim: Claim,
  code: string,
): Promise<void> {
  const subject = subjectOf(claim);
  await countAttempt(database, limits.tries, subject);
  const [sent] = await database.asSystem('public', ({ db }) =>
    db
      .select()
      .from(verificationCodes)
      .where(and(eq(verificationCodes.subject, subject), gt(verificationCodes.expiresAt, now))),
  );
  if (!sent) throw invalid({ code: msg`This code has expired. Ask for a new one.` });
  if (sent.digest !== digest(`${subject} ${code}`))
    throw invalid({ code: msg`The verification code is wrong` });
}

/** For a code that must not do its work twice. */
export async function spendCode({ db }: Scope, claim: Claim): Promise<void> {
  await db.delete(verificationCodes).where(eq(verificationCodes.subject, subjectOf(claim)));
}

export const sweepCodes: Task = hourly('sweep-codes', async ({ database }) => {
  await database.asSystem('queue', ({ db }) =>
    db.delete(verificationCodes).where(lt(verificationCodes.expiresAt, now)),
  );
});
