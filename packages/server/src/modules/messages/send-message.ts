import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Scope } from '../../platform/database/scope';
import { conflict } from '../../platform/refusal';
import type { Channel, MessageProviders } from '../../providers/message-provider';
import { deliverMessage } from './deliver-message';
import { messages } from './tables';

export interface NewMessage {
  /** An email address or a mobile number, which decides the channel. */
  recipient: string;
  /** The company's name. Jazb's own messages leave it out. */
  senderName?: string;
  /** Only mail has one. */
  subject: string;
  text: string;
  resumeId?: number | null;
  secret?: string;
  onceKey?: string;
}

export function channelOf(recipient: string): Channel {
  return recipient.includes('@') ? 'email' : 'sms';
}

/** For features that are nothing without their message: they must not pretend to have sent it. */
export function requireChannel(providers: MessageProviders, recipient: string): void {
  const channel = channelOf(recipient);
  if (providers[channel]) return;
  throw conflict(
    channel === 'sms'
      ? msg`SMS is not set up on this server. Use an email address instead.`
      : msg`Email is not set up on this server. Please contact its administrator.`,
  );
}

/** The one way to send an SMS or a mail. It only queues, so no request waits on a provider. */
export async function sendMessage(scope: Scope, message: NewMessage, i18n: I18n): Promise<void> {
  const channel = channelOf(message.recipient);
  const [queued] = await scope.db
    .insert(messages)
    .values({
      ...message,
      channel,
      senderName: message.senderName ?? i18n._(msg`Jazb`),
      subject: channel === 'email' ? message.subject : null,
    })
    .onConflictDoNothing({ target: messages.onceKey })
    .returning({ id: messages.id });
  if (queued) await scope.enqueue(deliverMessage, { messageId: queued.id });
}
