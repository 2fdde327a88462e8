import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Option } from './options';
import { fillPattern } from './patterns';

export const requestStatuses = [
  { id: 'waiting', text: msg`Waiting for review` },
  { id: 'confirmed', text: msg`Confirmed` },
  { id: 'rejected', text: msg`Rejected` },
  { id: 'postponed', text: msg`Postponed` },
  { id: 'published', text: msg`Published` },
  { id: 'cancelled', text: msg`Cancelled` },
] as const satisfies readonly Option<string>[];
export type RequestStatus = (typeof requestStatuses)[number]['id'];

export const requestActions = [
  'edit',
  'confirm',
  'reject',
  'postpone',
  'reopen',
  'changeStep',
  'cancel',
  'publish',
] as const;
export type RequestAction = (typeof requestActions)[number];

/** Whose confirmation passes a step. The last falls back on the step's approvers if there is no head. */
export const flowStepTypes = [
  { id: 'any', text: msg`Any one approver` },
  { id: 'all', text: msg`Every approver` },
  { id: 'departmentHead', text: msg`The head of the requesting department` },
] as const satisfies readonly Option<string>[];

/** What a step's message pattern may hold, each in braces. The request's link always follows it. */
export const requestVariables = [
  { id: 'title', text: msg`Job title` },
  { id: 'requester', text: msg`Requester` },
  { id: 'headcount', text: msg`Number of people` },
  { id: 'step', text: msg`Step name` },
] as const satisfies readonly Option<string>[];
export type RequestVariable = (typeof requestVariables)[number]['id'];

/** What an approver is told: the step's pattern or, where it has none, our own wording. */
export function callToReview(
  pattern: string | null,
  values: Record<RequestVariable, string>,
  i18n: I18n,
): string {
  const { requester, title, headcount } = values;
  return pattern
    ? fillPattern(pattern, values)
    : i18n._(
        msg`The request of ${requester} for “${title}” (headcount ${headcount}) is waiting for your review.`,
      );
}
