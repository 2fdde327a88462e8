import { eq } from 'drizzle-orm';
import { subscribe } from '../../platform/queue/task';
import { hasChannel } from './channels';
import { sendMessages } from './send-message';
import { messageFailed } from './settle-message';
import { messages } from './tables';

export const fallBackToEmail = subscribe(
  messageFailed,
  'fall-back-to-email',
  ({ database, settings }, { companyId, messageId }) =>
    database.asCompany(companyId, async (scope) => {
      const [failed] = await scope.db.select().from(messages).where(eq(messages.id, messageId));
      if (!failed?.fallbackEmail || !hasChannel(settings, 'email')) return;
      const { resumeId, senderId, patternName, subject, text, calendar, rejectedAt } = failed;
      const same = { resumeId, senderId, patternName, subject, text, calendar, rejectedAt };
      await sendMessages(scope, failed.audience, [
        {
          ...same,
          recipient: failed.fallbackEmail,
          sendAt: failed.sendAt && failed.sendAt > new Date() ? failed.sendAt : null,
          isFallback: true,
          onceKey: `fallback:${messageId}`,
        },
      ]);
    }),
);
