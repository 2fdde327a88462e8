import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { cooperationTypes } from '../domain/options';
import { flowStepTypes, requestActions, requestStatuses } from '../domain/requests';
import { date, longText, option, optional, sharedId, text, wholeNumber } from '../fields';
import { idsOf, instantText, named } from './shapes';

const optionalText = z.nullable(z.string());
const optionalId = z.nullable(z.number());

export const requestInput = {
  title: text(msg`Job title`),
  headcount: wholeNumber(msg`Number of people`, { min: 1, max: 1000 }),
  /** 1 low, 2 medium, 3 urgent, 4 very urgent. */
  priority: wholeNumber(msg`Priority`, { min: 1, max: 4 }),
  /** Why they are needed. It stays inside the company. */
  reason: longText(msg`Reason for the request`),
  /** What they would do: the first draft of the job's ad. */
  duties: optional(longText(msg`Job description and duties`)),
  categoryId: optional(sharedId(msg`Category`, 1)),
  provinceId: optional(sharedId(msg`Province`, 14)),
  cityId: optional(sharedId(msg`City`, 1)),
  cooperationTypeId: optional(option(msg`Cooperation type`, cooperationTypes)),
  neededBy: optional(date(msg`Date needed`)),
};

export const requestRow = z.object({
  id: z.number(),
  title: z.string(),
  requester: named,
  department: z.nullable(named),
  headcount: z.number(),
  priority: z.number(),
  status: idsOf(requestStatuses),
  /** The step that it is in, or ended in, counted from 0. */
  stepIndex: z.number(),
  stepName: z.string(),
  stepCount: z.number(),
  /** The Tehran day on which a postponed request comes back. */
  postponedUntil: optionalText,
  /** It waits for the caller, or for someone they stand in for. */
  isAwaitingMe: z.boolean(),
  createdAt: instantText,
});
export type RequestRow = z.output<typeof requestRow>;

export const requestLogEntry = z.object({
  id: z.number(),
  type: z.enum(['create', 'handOver', ...requestActions]),
  /** Null when a postponed request came back by itself. */
  actorName: optionalText,
  /** The approvers whom the actor stood in for; for `handOver`, the member who left. */
  onBehalfOfNames: z.array(z.string()),
  /** For `handOver`, who took over. */
  toName: optionalText,
  /** A senior user acted in place of those whose decision it was. */
  isOverride: z.boolean(),
  /** The step that it was in; for `changeStep`, the step that it went to. */
  stepName: z.string(),
  until: optionalText,
  note: optionalText,
  at: instantText,
});
export type RequestLogEntry = z.output<typeof requestLogEntry>;

const action = z.enum(requestActions);

export const requestDetail = z.extend(requestRow, {
  reason: z.string(),
  duties: optionalText,
  categoryId: optionalId,
  provinceId: optionalId,
  cityId: optionalId,
  cooperationTypeId: optionalId,
  neededBy: optionalText,
  /** The job that publishing it made. */
  jobId: optionalId,
  isJobActive: z.nullable(z.boolean()),
  flowName: z.string(),
  steps: z.array(
    z.object({
      name: z.string(),
      type: idsOf(flowStepTypes),
      /** An `overridden` step was passed or skipped by a senior user, not by its approvers. */
      state: z.enum(['completed', 'overridden', 'active', 'rejected', 'pending']),
      approvers: z.array(
        z.extend(named, {
          hasConfirmed: z.boolean(),
          /** The stand-in who confirmed for them. */
          confirmedByName: optionalText,
          standInName: optionalText,
        }),
      ),
    }),
  ),
  /** Grows whenever it changes step or status. An action names the round that it was meant for. */
  round: z.number(),
  /** What the caller may do in their own right. `changeStep` here only sends it back. */
  actions: z.array(action),
  /** What a senior user may do with `override` and a note. */
  overrideActions: z.array(action),
  /** Newest first. */
  log: z.array(requestLogEntry),
});
export type RequestDetail = z.output<typeof requestDetail>;
