import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { requestStatuses } from '../domain/requests';
import { date, flag, longText, option, optional, recordId, wholeNumber } from '../fields';
import { defineOperation } from './operation';
import { requestDetail, requestInput, requestRow } from './request-shapes';
import { created, nothing, pageInput, pageOf, searchInput } from './shapes';

const access = { caller: 'employer', right: 'requests.view' } as const;
const id = recordId('request');

export const listRequests = defineOperation({
  summary:
    'The requests that the caller made, approves or stands in on (or all, with that right), ' +
    'newest first',
  method: 'GET',
  path: '/api/v2/recruitment-requests',
  access,
  input: z.object({
    q: searchInput,
    status: optional(option(msg`Status`, requestStatuses)),
    requesterId: optional(recordId('member')),
    departmentId: optional(recordId('department')),
    awaitingMe: optional(flag()),
    excludeMine: optional(flag()),
    ...pageInput,
  }),
  output: z.object({ ...pageOf(requestRow), awaitingMeCount: z.number() }),
});

export const getRequest = defineOperation({
  summary: 'A request with its steps and log, and what the caller may do with it',
  method: 'GET',
  path: '/api/v2/recruitment-requests/{id}',
  access,
  input: z.object({ id }),
  output: requestDetail,
});

export const createRequest = defineOperation({
  summary: "Ask for people to be hired. It follows its department's flow, or the default one.",
  method: 'POST',
  path: '/api/v2/recruitment-requests',
  access: { ...access, right: 'requests.create' },
  input: z.object({
    ...requestInput,
    /** The caller's own when absent. Any but one that they head takes `requests.viewAll`. */
    departmentId: optional(recordId('department', msg`Department`)),
  }),
  output: created,
  successMessage: msg`The request has been sent`,
});

export const updateRequest = defineOperation({
  summary: 'Correct a request. Only its requester may, and only before anyone has confirmed it.',
  method: 'PUT',
  path: '/api/v2/recruitment-requests/{id}',
  access: { ...access, right: 'requests.create' },
  input: z.object({ id, ...requestInput }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Saved`,
});

/** What every decision takes. One meant for an earlier round answers 409. */
export const decisionInput = z.object({
  id,
  round: wholeNumber(msg`Step`, { min: 1 }),
  note: optional(longText(msg`Note`)),
  /** A senior user acting in place of those whose decision it is. It needs a note. */
  override: optional(flag()),
});

const decision = { method: 'POST', access, output: nothing, successCode: 204 } as const;

export const confirmRequest = defineOperation({
  ...decision,
  summary: 'Confirm the current step. The request moves on once the step has all that it needs.',
  path: '/api/v2/recruitment-requests/{id}/confirm',
  input: decisionInput,
  successMessage: msg`Your confirmation has been recorded`,
});

export const rejectRequest = defineOperation({
  ...decision,
  summary: 'Reject a request, saying why',
  path: '/api/v2/recruitment-requests/{id}/reject',
  input: z.extend(decisionInput, { note: longText(msg`Rejection reason`) }),
  successMessage: msg`The request has been rejected`,
});

export const postponeRequest = defineOperation({
  ...decision,
  summary: 'Set a request aside. It comes back to the same step as the Tehran day `until` begins.',
  path: '/api/v2/recruitment-requests/{id}/postpone',
  input: z.extend(decisionInput, { until: date(msg`Return date`) }),
  successMessage: msg`The request has been postponed`,
});

export const reopenRequest = defineOperation({
  ...decision,
  summary: 'Bring a postponed request back before its time',
  path: '/api/v2/recruitment-requests/{id}/reopen',
  input: decisionInput,
  successMessage: msg`The request is under review again`,
});

export const changeRequestStep = defineOperation({
  ...decision,
  summary: 'Send a request back to an earlier step. Skipping ahead is an override.',
  path: '/api/v2/recruitment-requests/{id}/step',
  input: z.extend(decisionInput, { stepIndex: wholeNumber(msg`Step`, { min: 0 }) }),
  successMessage: msg`The step of the request has been changed`,
});

export const cancelRequest = defineOperation({
  ...decision,
  summary: 'Withdraw a request that has not been published. Its requester may.',
  path: '/api/v2/recruitment-requests/{id}/cancel',
  input: decisionInput,
  successMessage: msg`The request has been cancelled`,
});
