// What a candidate can do with the private link that they were sent.
import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { applicationStatuses } from '../domain/messages';
import { optional, recordId, secret, text } from '../fields';
import { defineOperation } from './operation';
import { idsOf, instantText, nothing } from './shapes';

const token = secret(msg`Link`);

export const getApplicationStatus = defineOperation({
  summary: 'Where an application stands. It names no step, reason or detail of the resume.',
  method: 'GET',
  path: '/api/v2/application-status/{token}',
  access: { caller: 'anyone' },
  input: z.object({ token }),
  output: z.object({
    company: z.object({ name: z.string(), slug: z.string(), logo: z.nullable(z.string()) }),
    jobTitle: z.string(),
    receivedAt: instantText,
    status: idsOf(applicationStatuses),
    canWithdraw: z.boolean(),
  }),
});
export type ApplicationStanding = z.output<typeof getApplicationStatus.output>;

export const withdrawApplication = defineOperation({
  summary: 'Withdraw an application. Its resume goes to the archive.',
  method: 'POST',
  path: '/api/v2/application-status/{token}/withdraw',
  access: { caller: 'anyone' },
  input: z.object({ token, reason: optional(text(msg`Reason`, { max: 500 })) }),
  output: nothing,
  successCode: 204,
  successMessage: msg`You have withdrawn your application`,
});

export const revokeStatusLinks = defineOperation({
  summary: 'Stop every status link that has been sent for a resume',
  method: 'DELETE',
  path: '/api/v2/resumes/{id}/status-links',
  access: { caller: 'employer', right: 'messages.send' },
  input: z.object({ id: recordId('resume') }),
  output: nothing,
  successCode: 204,
  successMessage: msg`The status links sent so far no longer work`,
});
