import type { Database } from '../../platform/database/database';
import type { Settings } from '../../platform/settings';
import { createKavenegarProvider } from '../../providers/kavenegar';
import type { MessageProvider, MessageProviders } from '../../providers/message-provider';
import { createSmsIrProvider } from '../../providers/sms-ir';
import { createSmtpProvider } from '../../providers/smtp';
import { outbox } from './tables';

const smsProviders = { kavenegar: createKavenegarProvider, smsir: createSmsIrProvider };

function createOutboxProvider(database: Database): MessageProvider {
  return {
    async send({ id, channel, recipient, subject, text, calendar }) {
      const mailParts = channel === 'email' && { subject, calendar: calendar?.content };
      const entry = { id, channel, recipient, text, ...mailParts };
      await database.asSystem('queue', ({ db }) =>
        db.insert(outbox).values(entry).onConflictDoNothing(),
      );
      return null;
    },
  };
}

export function chooseProviders(
  { mode, smtp, sms }: Settings,
  database: Database,
): MessageProviders {
  const fallback = mode === 'local' ? createOutboxProvider(database) : null;
  return {
    email: smtp ? createSmtpProvider(smtp) : fallback,
    sms: sms ? smsProviders[sms.provider](sms) : fallback,
  };
}
