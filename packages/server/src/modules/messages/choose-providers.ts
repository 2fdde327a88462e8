import { and, eq } from 'drizzle-orm';
import type { Database } from '../../platform/database/database';
import type { Settings } from '../../platform/settings';
import { createKavenegarProvider } from '../../providers/kavenegar';
import type { MessageProvider, MessageProviders } from '../../providers/message-provider';
import { createSmsIrProvider } from '../../providers/sms-ir';
import { createSmtpProvider } from '../../providers/smtp';
import { companies } from '../company/tables';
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

/** The demo's numbers are made up, and could be anybody's. */
function sparingDemo(gateway: MessageProvider, database: Database): MessageProvider {
  return {
    ...gateway,
    async send(message) {
      const isDemo = await database.asSystem('queue', ({ db }) =>
        db.$count(companies, and(eq(companies.id, message.companyId ?? 0), companies.isDemo)),
      );
      return (isDemo ? createOutboxProvider(database) : gateway).send(message);
    },
  };
}

export function chooseProviders(
  { mode, smtp, sms }: Settings,
  database: Database,
): MessageProviders {
  const fallback = mode === 'local' ? createOutboxProvider(database) : null;
  const gateway = sms && smsProviders[sms.provider](sms);
  return {
    email: smtp ? createSmtpProvider(smtp) : fallback,
    sms: gateway && mode === 'local' ? sparingDemo(gateway, database) : (gateway ?? fallback),
  };
}
