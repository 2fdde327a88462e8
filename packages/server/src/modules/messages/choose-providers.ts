import { and, eq } from 'drizzle-orm';
import type { Database } from '../../platform/database/database';
import type { Health } from '../../platform/health/health';
import type { Settings } from '../../platform/settings';
import { createKavenegarProvider } from '../../providers/kavenegar';
import {
  type Channel,
  type MessageProvider,
  type MessageProviders,
  PermanentFailure,
} from '../../providers/message-provider';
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

function isProvidersFault(error: unknown): boolean {
  return !(error instanceof PermanentFailure && ['badRecipient', 'blocked'].includes(error.reason));
}

function watched(provider: MessageProvider, channel: Channel, health: Health): MessageProvider {
  return {
    ...provider,
    send: (message) => health.watch(channel, () => provider.send(message), isProvidersFault),
  };
}

export function chooseProviders(
  { mode, smtp, sms }: Settings,
  database: Database,
  health: Health,
): MessageProviders {
  const fallback = mode === 'local' ? createOutboxProvider(database) : null;
  const gateway = sms && watched(smsProviders[sms.provider](sms), 'sms', health);
  return {
    email: smtp ? watched(createSmtpProvider(smtp), 'email', health) : fallback,
    sms: gateway && mode === 'local' ? sparingDemo(gateway, database) : (gateway ?? fallback),
  };
}
