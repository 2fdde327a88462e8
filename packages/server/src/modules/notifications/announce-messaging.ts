// What members are told when sending goes wrong.
import { tehranToday } from '@jazb/core';
import { lowBalanceParts, messageFailures, optionText } from '@jazb/core/domain';
import { msg, plural } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { subscribe } from '../../platform/queue/task';
import { listColleagues } from '../members/list-colleagues';
import { messageFailed } from '../messages/settle-message';
import { messages } from '../messages/tables';
import { walletRanLow } from '../wallet/ledger';
import { notifyMembers } from './notify-members';

export const announceFailedMessage = subscribe(
  messageFailed,
  'announce-failed-message',
  ({ database }, { companyId, messageId }) =>
    database.asCompany(companyId, async (scope) => {
      const [failed] = await scope.db.select().from(messages).where(eq(messages.id, messageId));
      if (!failed?.senderId) return;
      const { senderId, failure, createdAt, audience } = failed;
      await notifyMembers(scope, [senderId], {
        event: 'messageFailed',
        // Once for each cause in a bulk send, rather than once for each recipient.
        occasion: `message-failed:${failure}:${Math.floor(createdAt.getTime() / 600_000)}`,
        url: audience === 'user' ? '/setting/invitation' : '/resumes/messages?status=failed',
        text(i18n) {
          const reason = optionText(messageFailures, failure, i18n) ?? '';
          return i18n._(msg`A message that you sent has failed: ${reason}`);
        },
      });
    }),
);

export const announceLowWallet = subscribe(
  walletRanLow,
  'announce-low-wallet',
  ({ database }, { companyId }) =>
    database.asCompany(companyId, async (scope) => {
      const payers = (await listColleagues(scope)).filter(({ rights }) =>
        rights.includes('billing.view'),
      );
      const count = lowBalanceParts;
      const words = msg`The SMS wallet can pay for fewer than ${plural(count, { one: '# message', other: '# messages' })}`;
      await notifyMembers(
        scope,
        payers.map(({ id }) => id),
        {
          event: 'walletLow',
          occasion: `wallet-low:${tehranToday()}`,
          url: '/financial/wallet-charge',
          text: (i18n) => i18n._(words),
        },
      );
    }),
);
