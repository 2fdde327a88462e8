export type Channel = 'sms' | 'email';

export interface OutgoingMessage {
  /** The same on every attempt, for providers that can drop a repeat. */
  id: number;
  channel: Channel;
  recipient: string;
  /** For mail. */
  subject: string | null;
  senderName: string;
  text: string;
}

/** Trying again cannot help, as with an address that does not exist. Other errors are retried. */
export class PermanentFailure extends Error {}

export interface MessageProvider {
  send(message: OutgoingMessage): Promise<void>;
}

/** Null is a channel that this installation has not set up. */
export type MessageProviders = Record<Channel, MessageProvider | null>;
