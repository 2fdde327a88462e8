import { msg } from '@lingui/core/macro';
import type { Option } from './options';

/** A company has at most one of each. It replaces the opening of Jazb's own message. */
export const interviewPatternTypes = [
  { id: 'interviewSet', text: msg`Interview invitation` },
  { id: 'interviewChanged', text: msg`Interview change` },
  { id: 'interviewCancelled', text: msg`Interview cancellation` },
  { id: 'interviewReminder', text: msg`Interview reminder` },
  { id: 'interviewLink', text: msg`Link to pick an interview time` },
] as const satisfies readonly Option<string>[];
export type InterviewPatternType = (typeof interviewPatternTypes)[number]['id'];

export function isInterviewPattern(type?: string): type is InterviewPatternType {
  return interviewPatternTypes.some(({ id }) => id === type);
}

/** A request's pattern is for its approvers, and every other is for candidates. */
export const patternTypes = [
  { id: 'general', text: msg`General` },
  { id: 'welcome', text: msg`Welcome` },
  { id: 'rejection', text: msg`Rejection` },
  { id: 'test', text: msg`Test invitation` },
  ...interviewPatternTypes,
  { id: 'request', text: msg`Recruitment request` },
] as const satisfies readonly Option<string>[];
export type PatternType = (typeof patternTypes)[number]['id'];

/** An SMS that fails is mailed instead, where the candidate has an address. */
export const patternChannels = [
  { id: 'sms', text: msg`SMS` },
  { id: 'email', text: msg`Email` },
  { id: 'both', text: msg`SMS and email` },
] as const satisfies readonly Option<string>[];
export type PatternChannel = (typeof patternChannels)[number]['id'];

export const messageVariables = [
  { id: 'firstName', text: msg`First name` },
  { id: 'lastName', text: msg`Last name` },
  { id: 'jobTitle', text: msg`Job title` },
  { id: 'companyName', text: msg`Company name` },
  { id: 'statusLink', text: msg`Status link` },
] as const satisfies readonly Option<string>[];
export type MessageVariable = (typeof messageVariables)[number]['id'];

/** A test's invitation must have all of these, and no other pattern may have any. */
const testVariables = [
  { id: 'testTitle', text: msg`Test title` },
  { id: 'testDeadline', text: msg`Test deadline` },
  { id: 'testLink', text: msg`Test link` },
] as const satisfies readonly Option<string>[];

const interviewTime = { id: 'interviewTime', text: msg`Interview time` } as const;

/** The variables that a pattern of this type has beyond the usual ones, and must use. */
export function ownVariablesOf(type?: PatternType): readonly Option<string>[] {
  if (type === 'test') return testVariables;
  return isInterviewPattern(type) && type !== 'interviewLink' ? [interviewTime] : [];
}

export const messageStatuses = [
  { id: 'scheduled', text: msg`Scheduled` },
  { id: 'queued', text: msg`Queued` },
  { id: 'sent', text: msg`Sent` },
  { id: 'delivered', text: msg`Delivered` },
  { id: 'failed', text: msg`Failed` },
  { id: 'cancelled', text: msg`Cancelled` },
] as const satisfies readonly Option<string>[];
export type MessageStatus = (typeof messageStatuses)[number]['id'];

export const messageFailures = [
  { id: 'noCredit', text: msg`The SMS wallet did not have enough credit` },
  { id: 'blocked', text: msg`The recipient blocks advertising lines` },
  { id: 'linksForbidden', text: msg`The SMS line may not send links` },
  { id: 'badRecipient', text: msg`The number or address was not accepted` },
  { id: 'badText', text: msg`The text is too long, or was not accepted` },
  { id: 'undelivered', text: msg`It did not reach the phone` },
  { id: 'refused', text: msg`The provider refused it` },
  { id: 'unreachable', text: msg`The provider could not be reached` },
  { id: 'providerAccount', text: msg`The provider's account needs the server's administrator` },
  { id: 'notSetUp', text: msg`This way of sending is not set up on the server` },
] as const satisfies readonly Option<string>[];
export type MessageFailure = (typeof messageFailures)[number]['id'];

/** Leaves room for its variables within the 900 characters that providers take. */
export const longestSmsPattern = 700;

/** A wallet is low once it holds less than the price of this many parts. */
export const lowBalanceParts = 100;

/** All that a candidate is told of where their application stands. */
export const applicationStatuses = [
  { id: 'received', text: msg`Received` },
  { id: 'inReview', text: msg`Under review` },
  { id: 'hired', text: msg`Hired` },
  { id: 'notSelected', text: msg`Not selected` },
  { id: 'withdrawn', text: msg({ message: 'Withdrawn', context: 'application' }) },
] as const satisfies readonly Option<string>[];
export type ApplicationStatus = (typeof applicationStatuses)[number]['id'];
