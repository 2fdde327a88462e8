import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { messageFailures, messageStatuses } from '../domain/messages';
import { email, list, option, optional, recordId, report, secret } from '../fields';
import { noMessagePattern, Problem } from '../validation';
import { bulkResult } from './bulk';
import { wordingInput, wordingIsSound } from './message-patterns';
import { defineOperation } from './operation';
import { maxPicked, resumeSelection } from './resume-filter';
import { idsOf, instantText, named, nothing, pageInput, pageOf } from './shapes';

const access = { caller: 'employer', right: 'messages.send' } as const;
const optionalText = z.nullable(z.string());
const patternId = recordId('messagePattern', msg`Message pattern`);

export const getMessaging = defineOperation({
  summary: 'What the company can send, at what price, and with how much credit. Money is in rials.',
  method: 'GET',
  path: '/api/v2/messaging',
  access: { caller: 'employer', right: 'member' },
  input: nothing,
  output: z.object({
    hasSms: z.boolean(),
    hasEmail: z.boolean(),
    /** Null where billing is off, and nothing is charged. */
    wallet: z.nullable(
      z.object({ balance: z.number(), partPrice: z.number(), isLow: z.boolean() }),
    ),
    /** Where answers to mail go, if not to whoever sent it. */
    replyTo: optionalText,
    /** As long as a real one, for counting parts. */
    sampleStatusLink: z.string(),
  }),
});
export type Messaging = z.output<typeof getMessaging.output>;

export const setReplyAddress = defineOperation({
  summary: "Choose where answers to the company's mail go. Without one, they go to its sender.",
  method: 'PUT',
  path: '/api/v2/messaging/reply-to',
  access: { caller: 'employer', right: 'patterns.manage' },
  input: z.object({ replyTo: optional(email()) }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Saved`,
});

export const oneOffText = z.object(wordingInput).check(wordingIsSound);

const sending = {
  selection: resumeSelection,
  patternId: optional(patternId),
  /** Used instead of the pattern, when both are given. */
  wording: z.nullish(oneOffText),
};
export type Sending = z.output<z.ZodMiniObject<typeof sending>>;

function hasWording(payload: z.core.ParsePayload<Sending>): void {
  const { patternId: chosen, wording } = payload.value;
  if (!chosen && !wording) report(payload, noMessagePattern, ['patternId']);
}

export const previewMessages = defineOperation({
  summary: 'Who would get a message, in what words and at what cost. Nothing is sent.',
  method: 'POST',
  path: '/api/v2/messages/preview',
  access,
  input: z.object(sending).check(hasWording),
  output: z.object({
    ...bulkResult.shape,
    smsCount: z.number(),
    emailCount: z.number(),
    parts: z.number(),
    cost: z.number(),
    /** How much more the wallet would need. */
    missing: z.number(),
    /** The first fifty. */
    recipients: z.array(
      z.extend(named, { addresses: z.array(z.string()), subject: z.string(), text: z.string() }),
    ),
  }),
});
export type MessagePreview = z.output<typeof previewMessages.output>;

const queued = {
  method: 'POST',
  access,
  output: z.extend(bulkResult, { cost: z.number() }),
  successCode: 228,
  successMessage: msg`Queued for sending`,
} as const;

export const sendMessages = defineOperation({
  ...queued,
  summary:
    'Send a pattern or a one-off text to candidates. A wallet that cannot pay for all of it ' +
    'answers 409 with `missing`. A repeat with the same `key` sends and charges nothing more.',
  path: '/api/v2/messages',
  input: z.object({ ...sending, key: optional(secret(msg`Key`)) }).check(hasWording),
});

export const sendPatternToGroup = defineOperation({
  ...queued,
  summary: 'Send a pattern to the candidates of these resumes',
  path: '/api/v2/message-patterns/send-group/{patternId}',
  input: z.object({
    patternId,
    resumeIds: list(recordId('resume'), {
      max: maxPicked,
      whenEmpty: new Problem(msg`Choose at least one resume`),
    }),
  }),
});

export const sentMessage = z.object({
  id: z.number(),
  resume: named,
  isToGuest: z.boolean(),
  channel: z.enum(['sms', 'email']),
  recipient: z.string(),
  subject: optionalText,
  text: z.string(),
  status: idsOf(messageStatuses),
  failure: z.nullable(idsOf(messageFailures)),
  /** It is the mail that went because an SMS failed. */
  isFallback: z.boolean(),
  /** The private link of a failed message, to pass on some other way. */
  link: optionalText,
  /** In rials. A message that fails or is cancelled is refunded. */
  cost: z.number(),
  patternName: optionalText,
  /** Null for what was sent automatically. */
  senderName: optionalText,
  createdAt: instantText,
  sendAt: optionalText,
  canCancel: z.boolean(),
  canResend: z.boolean(),
});
export type SentMessage = z.output<typeof sentMessage>;

export const listMessages = defineOperation({
  summary: 'Messages to candidates and guest experts, newest first',
  method: 'GET',
  path: '/api/v2/messages',
  access,
  input: z.object({
    resumeId: optional(recordId('resume')),
    status: optional(option(msg`Status`, messageStatuses)),
    ...pageInput,
  }),
  output: z.object(pageOf(sentMessage)),
});

const change = {
  method: 'POST',
  access,
  input: z.object({ id: recordId('message') }),
  output: nothing,
  successCode: 204,
} as const;

export const cancelMessage = defineOperation({
  ...change,
  summary: 'Cancel a scheduled message, and refund it',
  path: '/api/v2/messages/{id}/cancel',
  successMessage: msg`The message will not be sent`,
});

export const resendMessage = defineOperation({
  ...change,
  summary: "Send a failed message again, once, to the candidate's present number or address",
  path: '/api/v2/messages/{id}/resend',
  successMessage: msg`Queued for sending`,
});
