import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import type { Option } from '../domain/options';
import { apiUrl, flag, list, option, optional, recordId, text } from '../fields';
import { defineOperation } from './operation';
import { created, idsOf, instantText, nothing, pageInput, pageOf } from './shapes';

/** What a webhook can subscribe to. Every change of step is also a `resume.moved`. */
export const webhookEvents = [
  { id: 'resume.received', text: msg`A candidate applies` },
  { id: 'resume.moved', text: msg`A resume changes step` },
  { id: 'resume.rejected', text: msg`A resume is rejected` },
  { id: 'resume.withdrawn', text: msg`A candidate withdraws` },
  { id: 'resume.hired', text: msg`A candidate is hired` },
  { id: 'interview.scheduled', text: msg`An interview is set` },
  { id: 'interview.changed', text: msg`An interview changes` },
  { id: 'interview.cancelled', text: msg`An interview is cancelled` },
  { id: 'test.answered', text: msg`A candidate answers a test` },
  { id: 'test.scored', text: msg`An ability or custom test gets its score` },
  { id: 'request.changed', text: msg`A recruitment request is made or decided` },
] as const satisfies readonly Option<string>[];
export type WebhookEvent = (typeof webhookEvents)[number]['id'];

export const deliveryFaults = [
  { id: 'refused', text: msg`The receiver answered with an error` },
  { id: 'redirected', text: msg`The receiver redirected, which is not followed` },
  { id: 'privateAddress', text: msg`The address is in a private network` },
  { id: 'unknownHost', text: msg`The host name was not found` },
  { id: 'badCertificate', text: msg`The receiver's certificate is not valid` },
  { id: 'unreachable', text: msg`The connection failed` },
  { id: 'timedOut', text: msg`The receiver did not answer in time` },
  { id: 'disabled', text: msg`The webhook was switched off` },
] as const satisfies readonly Option<string>[];
export type DeliveryFault = (typeof deliveryFaults)[number]['id'];

/** A webhook carries every job's candidates, so the server also asks for access to them all. */
const access = { caller: 'employer', right: 'api.manage' } as const;
const id = recordId('webhook');

export const webhook = z.object({
  id: z.number(),
  url: z.string(),
  description: z.nullable(z.string()),
  /** Empty for an address that only step rules call. */
  events: z.array(idsOf(webhookEvents)),
  isEnabled: z.boolean(),
  secret: z.string(),
  /** Of its latest delivery. */
  isFailing: z.boolean(),
});
export type Webhook = z.output<typeof webhook>;

export const listWebhooks = defineOperation({
  summary: 'Every address that the company calls, with its signing secret',
  method: 'GET',
  path: '/api/v2/webhooks',
  access,
  input: nothing,
  output: z.object({ data: z.array(webhook) }),
});

const fields = {
  url: apiUrl(),
  description: optional(text(msg`Description`)),
  events: list(option(msg`Events`, webhookEvents)),
  isEnabled: flag(),
};

export const createWebhook = defineOperation({
  summary: 'Add a webhook. Its address must differ from the others.',
  method: 'POST',
  path: '/api/v2/webhooks',
  access,
  input: z.object(fields),
  output: created,
  successMessage: msg`Saved`,
});

const change = { access, input: z.object({ id }), output: nothing, successCode: 204 } as const;

export const updateWebhook = defineOperation({
  ...change,
  summary: 'Replace a webhook. Its secret stays.',
  method: 'PUT',
  path: '/api/v2/webhooks/{id}',
  input: z.object({ id, ...fields }),
  successMessage: msg`Saved`,
});

export const deleteWebhook = defineOperation({
  ...change,
  summary: 'Delete a webhook and its log',
  method: 'DELETE',
  path: '/api/v2/webhooks/{id}',
  successMessage: msg`Deleted`,
});

export const rotateWebhookSecret = defineOperation({
  ...change,
  summary: 'Make a new secret. For a day, deliveries are signed with the old one too.',
  method: 'POST',
  path: '/api/v2/webhooks/{id}/secret',
  successMessage: msg`The secret has been replaced`,
});

export const pingWebhook = defineOperation({
  ...change,
  summary: 'Queue a `ping`, which is tried once and shows in the log',
  method: 'POST',
  path: '/api/v2/webhooks/{id}/ping',
  successMessage: msg`Queued for sending`,
});

export const delivery = z.object({
  id: z.number(),
  type: z.string(),
  /** The JSON that is signed and sent. */
  body: z.string(),
  status: z.enum(['pending', 'succeeded', 'failed']),
  attempts: z.number(),
  /** These two are of the latest attempt. */
  httpStatus: z.nullable(z.number()),
  fault: z.nullable(idsOf(deliveryFaults)),
  createdAt: instantText,
  nextAttemptAt: z.nullable(instantText),
});
export type Delivery = z.output<typeof delivery>;

export const listDeliveries = defineOperation({
  summary: "A webhook's deliveries of the last 30 days, newest first",
  method: 'GET',
  path: '/api/v2/webhooks/{id}/deliveries',
  access,
  input: z.object({ id, ...pageInput }),
  output: z.object(pageOf(delivery)),
});

export const resendDelivery = defineOperation({
  ...change,
  summary: 'Try a delivery again now, with the same `webhook-id`',
  method: 'POST',
  path: '/api/v2/webhook-deliveries/{id}/resend',
  input: z.object({ id: recordId('webhookDelivery') }),
  successMessage: msg`Queued for sending`,
});
