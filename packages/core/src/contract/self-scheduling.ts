// A link on which a candidate picks the time of their interview.
import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import {
  date,
  type Field,
  field,
  flag,
  instant,
  optional,
  recordId,
  report,
  secret,
  text,
} from '../fields';
import { parseTime } from '../persian/tehran-time';
import { checkParsed, type Label, Problem } from '../validation';
import { arrangementInput, hasVenue, isDayRange, panelInput } from './interview-shapes';
import { defineOperation } from './operation';
import { instantText, named, nothing } from './shapes';

const access = { caller: 'employer', right: 'interviews.manage' } as const;
const token = secret(msg`Link`);
const optionalText = z.nullable(z.string());

/** `HH:mm` in Tehran. */
function clockTime(label: Label, example: string): Field<string, string> {
  return field(z.string(), (value) => checkParsed(value, label, parseTime), { example });
}

const offerInput = {
  firstDay: date(msg`First day`, '2040-04-10'),
  lastDay: date(msg`Last day`, '2040-04-15'),
  opensAt: clockTime(msg`Start time`, '09:00'),
  closesAt: clockTime(msg`End time`, '16:00'),
  skipsThursdays: optional(flag()),
};

function hasHours(payload: z.core.ParsePayload<{ opensAt: string; closesAt: string }>): void {
  if (payload.value.opensAt < payload.value.closesAt) return;
  report(payload, new Problem(msg`The end time must be after the start time`), ['closesAt']);
}

export const listFreeSlots = defineOperation({
  summary: 'The slots that a scheduling link with these terms would offer now',
  method: 'GET',
  path: '/api/v2/resumes/{id}/free-slots',
  access,
  input: z
    .object({ id: recordId('resume'), ...panelInput, ...offerInput })
    .check(isDayRange, hasHours),
  output: z.object({ data: z.array(instantText) }),
});

export const createSchedulingLink = defineOperation({
  summary:
    "Let the candidate pick a free slot. It replaces the resume's waiting link, and its address " +
    'is shown once.',
  method: 'POST',
  path: '/api/v2/resumes/{id}/scheduling-links',
  access,
  input: z
    .object({ id: recordId('resume'), ...arrangementInput, ...offerInput })
    .check(hasVenue, isDayRange, hasHours),
  output: z.object({ id: z.number(), url: z.string(), isSent: z.boolean() }),
});

const waitingLink = z.object({
  id: z.number(),
  interviewers: z.array(named),
  minutes: z.number(),
  firstDay: z.string(),
  lastDay: z.string(),
  opensAt: z.string(),
  closesAt: z.string(),
  freeSlotCount: z.number(),
  senderName: z.string(),
  createdAt: instantText,
});
export type WaitingLink = z.output<typeof waitingLink>;

export const listSchedulingLinks = defineOperation({
  summary: "A resume's scheduling links on which no time has been picked",
  method: 'GET',
  path: '/api/v2/resumes/{id}/scheduling-links',
  access: { caller: 'employer', right: 'resumes.view' },
  input: z.object({ id: recordId('resume') }),
  output: z.object({ data: z.array(waitingLink) }),
});

export const revokeSchedulingLink = defineOperation({
  summary: 'Stop a scheduling link. An interview already picked on it stays.',
  method: 'DELETE',
  path: '/api/v2/scheduling-links/{id}',
  access,
  input: z.object({ id: recordId('schedulingLink') }),
  output: nothing,
  successCode: 204,
  successMessage: msg`The link no longer works`,
});

export const getSchedule = defineOperation({
  summary: "What a candidate's scheduling link shows. It names nobody.",
  method: 'GET',
  path: '/api/v2/scheduling/{token}',
  access: { caller: 'anyone' },
  input: z.object({ token }),
  output: z.object({
    company: z.object({ name: z.string(), logo: optionalText, phone: optionalText }),
    jobTitle: z.string(),
    minutes: z.number(),
    place: optionalText,
    isOnline: z.boolean(),
    booking: z.nullable(z.object({ startsAt: instantText, meetingUrl: optionalText })),
    canCancel: z.boolean(),
    slots: z.array(instantText),
  }),
});
export type Schedule = z.output<typeof getSchedule.output>;

export const pickSlot = defineOperation({
  summary: 'Take a slot, in place of the one picked before. One that has gone answers 409.',
  method: 'PUT',
  path: '/api/v2/scheduling/{token}/booking',
  access: { caller: 'anyone' },
  input: z.object({ token, startsAt: instant(msg`Date and time`) }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Your interview has been set`,
});

export const cancelBooking = defineOperation({
  summary: 'Cancel the interview. The link goes on offering its slots.',
  method: 'POST',
  path: '/api/v2/scheduling/{token}/cancel',
  access: { caller: 'anyone' },
  input: z.object({ token, reason: optional(text(msg`Reason`, { max: 200 })) }),
  output: nothing,
  successCode: 204,
  successMessage: msg`The interview has been cancelled`,
});

export const readBookingCalendar = defineOperation({
  summary: "The picked interview as iCalendar, for the candidate's phone",
  method: 'GET',
  path: '/api/v2/scheduling/{token}/interview.ics',
  access: { caller: 'anyone' },
  input: z.object({ token }),
  output: 'file',
});
