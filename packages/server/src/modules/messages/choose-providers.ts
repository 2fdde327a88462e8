import type { Database } from '../../platform/database/database';
import type { Settings } from '../../platform/settings';
import type { MessageProvider, MessageProviders } from '../../providers/message-provider';
import { createSmtpProvider } from '../../providers/smtp';
import { outbox } from './tables';

function createOutboxProvider(database: Database): MessageProvider {
  return {
    async send({ id, channel, recipient, subject, text }) {
      await database.asSystem('queue', ({ db }) =>
        db.insert(outbox).values({ id, channel, recipient, subject, text }).onConflictDoNothing(),
      );
    },
  };
}

export function chooseProviders(settings: Settings, database: Database): MessageProviders {
  const fallback = settings.mode === 'local' ? createOutboxProvider(database) : null;
  return { email: settings.smtp ? createSmtpProvider(settings.smtp) : fallback, sms: fallback };
}
