import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { interviewLimits, interviewStatuses } from '../domain/interviews';
import { patternChannels } from '../domain/messages';
import {
  distinctBy,
  list,
  longText,
  option,
  optional,
  recordId,
  report,
  text,
  url,
  wholeNumber,
} from '../fields';
import { daysBetween, type IsoDate } from '../persian/jalali';
import { Problem } from '../validation';
import { idsOf, instantText, named } from './shapes';

const optionalText = z.nullable(z.string());

/** Who meets the candidate, and for how long. */
export const panelInput = {
  interviewerIds: list(recordId('member'), {
    max: interviewLimits.interviewers,
    whenEmpty: new Problem(msg`Choose at least one interviewer`),
  }).check(distinctBy((id) => id)),
  minutes: wholeNumber(msg`Duration`, interviewLimits.minutes),
};

/** How to tell the candidate. Without one, they are not told. */
export const channelInput = optional(option(msg`Message to the candidate`, patternChannels));

/** What an interview and a scheduling link both say. */
export const arrangementInput = {
  ...panelInput,
  place: optional(text(msg`Place`)),
  meetingUrl: optional(url(msg`Online meeting link`)),
  /** For the interviewers. The candidate never sees it. */
  note: optional(longText(msg`Note for the interviewers`)),
  channel: channelInput,
};

export function hasVenue(
  payload: z.core.ParsePayload<{ place?: string | null; meetingUrl?: string | null }>,
): void {
  if (payload.value.place || payload.value.meetingUrl) return;
  report(payload, new Problem(msg`Enter a place or an online meeting link`), ['place']);
}

export function isDayRange(
  payload: z.core.ParsePayload<{ firstDay: IsoDate; lastDay: IsoDate }>,
): void {
  const days = daysBetween(payload.value.firstDay, payload.value.lastDay);
  if (days < 0) {
    report(payload, new Problem(msg`The last day may not be before the first`), ['lastDay']);
  } else if (days >= interviewLimits.days) {
    report(payload, new Problem(msg`Choose a period of two months at most`), ['lastDay']);
  }
}

export const interview = z.object({
  id: z.number(),
  resumeId: z.number(),
  candidateName: z.string(),
  jobTitle: z.string(),
  startsAt: instantText,
  endsAt: instantText,
  minutes: z.number(),
  place: optionalText,
  meetingUrl: optionalText,
  note: optionalText,
  channel: z.nullable(idsOf(patternChannels)),
  status: idsOf(interviewStatuses),
  /** Why it was last moved or cancelled. */
  reason: optionalText,
  /** `owesScore`: it has ended, and they may score but have not since it began. */
  interviewers: z.array(z.extend(named, { owesScore: z.boolean() })),
  organiserName: z.string(),
  isSelfScheduled: z.boolean(),
  /** It is still to come, and an interviewer or the candidate has another at the same time. */
  hasClash: z.boolean(),
  /** Its resume has been rejected, so it is about to be cancelled. */
  isLapsing: z.boolean(),
  canChange: z.boolean(),
  canRecordOutcome: z.boolean(),
});
export type Interview = z.output<typeof interview>;
