import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/members';
import { msg } from '@lingui/core/macro';
import { one } from '../../platform/database/queries';
import type { Member } from '../../platform/http/caller';
import { asMember, type RequestContext } from '../../platform/http/route';
import { countAttempt, type RateLimit } from '../../platform/rate-limits/rate-limit';
import { invalid } from '../../platform/refusal';
import { newToken } from '../../platform/secrets';
import { audit } from '../audit-log/audit';
import { withFreeContact } from '../auth/accounts';
import { newPasswordLink } from '../auth/password-reset';
import { hashPassword } from '../auth/passwords';
import { companies } from '../company/tables';
import { channelOf, hasChannel } from '../messages/channels';
import { sendMessages } from '../messages/send-message';
import { keepWithinPlan } from '../plan-limits/within-plan';
import { fullName } from './full-name';
import { checkPlacement } from './placement';
import { users } from './tables';

export const welcomeLinkSeconds = 7 * 24 * 3600;

/** Enough to bring in a large company in a day, and too few to be of use for spam. */
export const welcomesFromOneCompany: RateLimit = {
  name: 'welcome',
  attempts: 500,
  perMinutes: 24 * 60,
};

export async function addMember(
  context: RequestContext<Member>,
  { password, ...person }: ParsedInputOf<typeof api.addMember>,
): Promise<{ id: number }> {
  const { database, settings, i18n, caller } = context;
  const recipient = [person.email, person.mobile].find(
    (each) => each && hasChannel(settings, channelOf(each)),
  );
  if (!password && !recipient) {
    throw invalid({ password: msg`This server cannot send them a link, so please set a password` });
  }
  if (!password) await countAttempt(database, welcomesFromOneCompany, String(caller.companyId));
  const passwordHash = await hashPassword(password ?? newToken());

  return withFreeContact(database, person, () =>
    asMember(context, async (scope) => {
      const role = await checkPlacement(scope, person);
      const { id } = await one(
        scope.db
          .insert(users)
          .values({ ...person, passwordHash, type: 'employer' })
          .returning({ id: users.id }),
      );
      await keepWithinPlan(scope, 'userCount');
      await audit(scope, 'memberAdded', { name: fullName(person), to: role.name });
      if (password || !recipient) return { id };

      const { name: company } = await one(scope.db.select().from(companies));
      const message = {
        recipient,
        subject: i18n._(msg`Your account at ${company}`),
        text: i18n._(
          msg`You have been added to the hiring team of ${company} in Jazb. Open this link within seven days to choose your password:`,
        ),
        secret: await newPasswordLink(
          scope,
          settings,
          { id, companyId: scope.companyId },
          welcomeLinkSeconds,
        ),
      };
      await sendMessages(scope, 'user', [message], i18n);
      return { id };
    }),
  );
}
