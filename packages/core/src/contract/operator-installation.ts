import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { field, flag, optional, text } from '../fields';
import { checkParsed } from '../validation';
import { defineOperation } from './operation';
import { instantText, nothing, pageInput, pageOf } from './shapes';

const access = { caller: 'operator' } as const;

export const countWaitingWork = defineOperation({
  summary: 'How much waits for an operator',
  method: 'GET',
  path: '/api/v2/operator/waiting',
  access,
  input: nothing,
  output: z.object({
    tickets: z.number(),
    ads: z.number(),
    internRequests: z.number(),
    failedTasks: z.number(),
  }),
});

const preRegistration = z.object({
  id: z.number(),
  firstName: z.string(),
  lastName: z.string(),
  mobile: z.string(),
  email: z.string(),
  /** `opened`: they followed the link, and have no account yet. */
  status: z.enum(['sent', 'opened', 'registered', 'expired']),
  createdAt: instantText,
});
export type PreRegistration = z.output<typeof preRegistration>;

export const listPreRegistrations = defineOperation({
  summary: 'Who has pre-registered, newest first, and how far each has come',
  method: 'GET',
  path: '/api/v2/operator/pre-registrations',
  access,
  input: z.object(pageInput),
  output: z.object(pageOf(preRegistration)),
});

const failedTask = z.object({
  id: z.string(),
  kind: z.string(),
  lane: z.string(),
  attempts: z.number(),
  failedAt: instantText,
  /** Null when it ran out of time, or its server stopped. */
  fault: z.nullable(z.string()),
});
export type FailedTask = z.output<typeof failedTask>;

export const listFailedTasks = defineOperation({
  summary: 'The latest 100 queue jobs that have used up their retries, without their payloads',
  method: 'GET',
  path: '/api/v2/operator/failed-tasks',
  access,
  input: nothing,
  output: z.object({ data: z.array(failedTask), total: z.number() }),
});

const uuid = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
const taskId = field(
  z.string(),
  (typed) => checkParsed(typed, msg`Id`, (value) => (uuid.test(value) ? value : null)),
  { example: '00000000-0000-4000-8000-000000000000' },
);

export const retryFailedTask = defineOperation({
  summary: 'Run a failed queue job once more',
  method: 'POST',
  path: '/api/v2/operator/failed-tasks/{id}/retry',
  access,
  input: z.object({ id: taskId }),
  output: nothing,
  successMessage: msg`It is back in the queue`,
});

export const dismissFailedTask = defineOperation({
  summary: 'Give up on a failed queue job',
  method: 'DELETE',
  path: '/api/v2/operator/failed-tasks/{id}',
  access,
  input: z.object({ id: taskId }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Deleted`,
});

const providerHealth = z.object({
  /** `payment` stands for the gateways while neither is set up. */
  id: z.enum(['sms', 'email', 'zarinpal', 'zibal', 'payment', 'storage', 'mailbox']),
  /** `simulated` is local mode's outbox or sandbox bank. */
  setUp: z.enum(['configured', 'simulated', 'missing']),
  succeededAt: z.nullable(instantText),
  failedAt: z.nullable(instantText),
  fault: z.nullable(z.string()),
});
export type ProviderHealth = z.output<typeof providerHealth>;

export const listProviderHealth = defineOperation({
  summary: 'Whether each outside service is set up, and when it last worked and last failed',
  method: 'GET',
  path: '/api/v2/operator/providers',
  access,
  input: nothing,
  output: z.object({ data: z.array(providerHealth) }),
});

export const setMaintenance = defineOperation({
  summary: 'Switch maintenance on or off. While it is on, everyone but operators gets a 503.',
  method: 'PUT',
  path: '/api/v2/operator/maintenance',
  access,
  input: z.object({ isOn: flag(), message: optional(text(msg`Message`, { max: 500 })) }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Saved`,
});
