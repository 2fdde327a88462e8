// The one way to send an SMS or a mail. It only queues, so no request waits on a provider.
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { inBatches } from '../../platform/database/queries';
import type { CompanyScope, Scope } from '../../platform/database/scope';
import { channelOf } from './channels';
import { deliverCode, deliverMessage } from './deliver-message';
import { letterheadOf } from './letterhead';
import { payFor, pricing, totalCost } from './pay-for-messages';
import { failMessage } from './settle-message';
import { type MessageRecord, messages } from './tables';

/** `recipient` is an email address or a mobile number, which decides the channel. */
export type NewMessage = Pick<MessageRecord, 'recipient' | 'subject' | 'text'> &
  Partial<
    Pick<
      MessageRecord,
      | 'resumeId'
      | 'alertId'
      | 'unsubscribeUrl'
      | 'senderId'
      | 'fallbackEmail'
      | 'isFallback'
      | 'patternName'
      | 'secret'
      | 'calendar'
      | 'onceKey'
      | 'rejectedAt'
      | 'sendAt'
    >
  >;

async function insertMessages(
  { db }: Scope,
  rows: Omit<typeof messages.$inferInsert, 'channel'>[],
): Promise<MessageRecord[]> {
  const inserted: MessageRecord[] = [];
  for (const batch of inBatches(rows)) {
    const values = batch.map((row) => ({
      ...row,
      channel: channelOf(row.recipient),
      status: row.sendAt ? ('scheduled' as const) : ('queued' as const),
    }));
    const insert = db.insert(messages).values(values);
    inserted.push(...(await insert.onConflictDoNothing({ target: messages.onceKey }).returning()));
  }
  return inserted;
}

function queueDelivery(
  scope: Scope,
  { id, companyId, secret, sendAt }: MessageRecord,
): Promise<void> {
  return scope.enqueue(secret ? deliverCode : deliverMessage, { id, companyId }, sendAt);
}

/** In Jazb's own name, and at its own cost. */
export async function sendOwnMessage(scope: Scope, message: NewMessage, i18n: I18n): Promise<void> {
  const row = { ...message, audience: 'user' as const, senderName: i18n._(msg`Jazb`) };
  for (const each of await insertMessages(scope, [row])) await queueDelivery(scope, each);
}

/**
 * In the company's name, and from its wallet. An SMS that it cannot pay for fails; but given
 * `refuseIn`, the language of someone who is waiting, nothing is sent and they are told why.
 */
export async function sendMessages(
  scope: CompanyScope,
  audience: MessageRecord['audience'],
  given: NewMessage[],
  refuseIn?: I18n,
): Promise<{ cost: number }> {
  if (given.length === 0) return { cost: 0 };
  const letterhead = await letterheadOf(scope);
  const priceOf = await pricing(scope);
  const inserted = await insertMessages(
    scope,
    given.map((message) => ({
      ...message,
      ...letterhead(message.senderId),
      audience,
      cost: priceOf(message),
    })),
  );
  const priced = inserted.filter(({ cost }) => cost > 0);
  const unpaid = new Set(priced.length > 0 ? await payFor(scope, priced, refuseIn) : []);
  for (const message of inserted) {
    await (unpaid.has(message)
      ? failMessage(scope, message.id, 'noCredit')
      : queueDelivery(scope, message));
  }
  return { cost: totalCost(priced) - totalCost([...unpaid]) };
}
