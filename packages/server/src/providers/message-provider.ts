import type { MessageFailure } from '@jazb/core/domain';
import { PlainFault } from '../platform/fault';

export type Channel = 'sms' | 'email';

/** An iCalendar object, which mail programs show as an invitation or its cancellation. */
export interface CalendarPart {
  method: 'REQUEST' | 'CANCEL';
  content: string;
}

export interface OutgoingMessage {
  /** With `createdAt`, the same on every attempt, for providers that can drop a repeat. */
  id: number;
  createdAt: Date;
  companyId: number | null;
  channel: Channel;
  recipient: string;
  text: string;
  /** The rest is for mail. */
  subject: string;
  senderName: string;
  replyTo: string | null;
  calendar: CalendarPart | null;
  /** A POST to it stops such mail, as RFC 8058 asks. */
  unsubscribeUrl: string | null;
}

/** Trying again cannot help, as with an address that does not exist. Other errors are retried. */
export class PermanentFailure extends PlainFault {
  readonly reason: MessageFailure;

  constructor(reason: MessageFailure, detail: string) {
    super(detail);
    this.reason = reason;
  }
}

export type DeliveryReport = 'delivered' | MessageFailure;

export interface MessageProvider {
  /** Returns the provider's id for the message, if it can later say what became of it. */
  send(message: OutgoingMessage): Promise<string | null>;
  /** Leaves out those that are still on their way, or unknown. */
  reportOn?(providerIds: string[]): Promise<Map<string, DeliveryReport>>;
}

/** Null is a channel that this installation has not set up. */
export type MessageProviders = Record<Channel, MessageProvider | null>;
