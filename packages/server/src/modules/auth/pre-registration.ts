import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/auth';
import { msg } from '@lingui/core/macro';
import { and, eq, gt, isNull, or } from 'drizzle-orm';
import { now, secondsFromNow } from '../../platform/database/columns';
import type { RequestContext } from '../../platform/http/route';
import { countAttempt } from '../../platform/rate-limits/rate-limit';
import { Refusal } from '../../platform/refusal';
import { digest, newToken } from '../../platform/secrets';
import { channelOf, hasChannel, requireChannel } from '../messages/channels';
import { sendOwnMessage } from '../messages/send-message';
import { alreadyRegistered, refuseIfRegistered } from './accounts';
import { preRegistrations } from './tables';

type Registrant = ParsedInputOf<typeof api.preRegister>;

const linkSeconds = 3 * 24 * 3600;
const linksToOneRecipient = { name: 'pre-registration', attempts: 5, perMinutes: 60 };
const isLive = and(isNull(preRegistrations.usedAt), gt(preRegistrations.expiresAt, now));

export async function preRegister(
  { database, settings, i18n }: RequestContext,
  person: Registrant,
): Promise<void> {
  const recipients = [person.email, person.mobile].filter((each) =>
    hasChannel(settings, channelOf(each)),
  );
  if (recipients.length === 0) requireChannel(settings, 'email');
  for (const recipient of recipients) await countAttempt(database, linksToOneRecipient, recipient);

  await database.asSystem('accounts', async (scope) => {
    await refuseIfRegistered(scope, person);
    const { email, mobile } = preRegistrations;
    const [waiting] = await scope.db
      .select()
      .from(preRegistrations)
      .where(and(isLive, or(eq(email, person.email), eq(mobile, person.mobile))));
    if (waiting) throw alreadyRegistered([waiting.email === person.email ? 'email' : 'mobile']);

    const token = newToken();
    await scope.db
      .insert(preRegistrations)
      .values({ ...person, digest: digest(token), expiresAt: secondsFromNow(linkSeconds) });
    // The name is left out: anyone can type anything there, and send it to anyone.
    const message = {
      subject: i18n._(msg`Finish registering with Jazb`),
      text: i18n._(
        msg`Open this link within three days to finish registering your company with Jazb:`,
      ),
      secret: `${settings.publicUrl}/autoLogin?token=${token}`,
    };
    for (const recipient of recipients)
      await sendOwnMessage(scope, { ...message, recipient }, i18n);
  });
}

export async function continuePreRegistration(
  { database }: RequestContext,
  { token }: { token: string },
): Promise<Registrant> {
  const [person] = await database.asSystem('accounts', ({ db }) =>
    db
      .update(preRegistrations)
      .set({ usedAt: now })
      .where(and(isLive, eq(preRegistrations.digest, digest(token))))
      .returning(),
  );
  if (!person) throw new Refusal(410, msg`This link has already been used, or has expired`);
  return person;
}
