import { msg } from '@lingui/core/macro';
import type { Option } from './options';

export const callOutcomes = [
  { id: 'reached', text: msg`Spoke with them` },
  { id: 'noAnswer', text: msg`No answer` },
  { id: 'callBack', text: msg`Call back later` },
  { id: 'notInterested', text: msg`Not interested` },
  { id: 'wrongNumber', text: msg`Wrong number` },
] as const satisfies readonly Option<string>[];
export type CallOutcome = (typeof callOutcomes)[number]['id'];

export const taskTypes = [
  { id: 'review', text: msg`Resume review` },
  { id: 'call', text: msg`Phone call` },
  { id: 'referenceCheck', text: msg`Reference check` },
  { id: 'documents', text: msg`Collecting documents` },
  { id: 'other', text: msg({ message: 'Other', context: 'task type' }) },
] as const satisfies readonly Option<string>[];
export type TaskType = (typeof taskTypes)[number]['id'];

export const taskStatuses = [
  { id: 'open', text: msg`To do` },
  { id: 'doing', text: msg({ message: 'In progress', context: 'task status' }) },
  { id: 'done', text: msg({ message: 'Done', context: 'task status' }) },
] as const satisfies readonly Option<string>[];
export type TaskStatus = (typeof taskStatuses)[number]['id'];

export const offerStatuses = [
  { id: 'pending', text: msg`Awaiting an answer` },
  { id: 'accepted', text: msg`Accepted` },
  { id: 'declined', text: msg`Declined` },
  { id: 'withdrawn', text: msg`Withdrawn` },
] as const satisfies readonly Option<string>[];
export type OfferStatus = (typeof offerStatuses)[number]['id'];

/** What an offer letter's template may hold, each written in braces. */
export const offerVariables = [
  { id: 'name', text: msg`Candidate's name` },
  { id: 'salutation', text: msg`Mr or Ms` },
  { id: 'jobTitle', text: msg`Job title` },
  { id: 'company', text: msg`Company name` },
  { id: 'salary', text: msg`Monthly salary` },
  { id: 'startDate', text: msg({ message: 'Start date', context: 'offer' }) },
  { id: 'terms', text: msg`Other terms` },
] as const satisfies readonly Option<string>[];
export type OfferVariable = (typeof offerVariables)[number]['id'];

/** The mean of the scores by their weights, to two decimals. */
export function weightedScore(items: readonly { weight: number; score: number }[]): number {
  const sumOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);
  // In hundredths, where the sum is exact and a half rounds up.
  const points = sumOf(items.map(({ weight, score }) => weight * Math.round(score * 100)));
  return Math.round(points / sumOf(items.map(({ weight }) => weight))) / 100;
}
