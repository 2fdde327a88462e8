import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { interviewStatuses } from '../domain/interviews';
import { interviewPatternTypes, patternChannels } from '../domain/messages';
import { date, flag, instant, list, option, optional, recordId, secret, text } from '../fields';
import {
  arrangementInput,
  channelInput,
  hasVenue,
  interview,
  isDayRange,
  panelInput,
} from './interview-shapes';
import { previewMessages } from './messages';
import { defineOperation } from './operation';
import { created, instantText, nothing } from './shapes';

const toSee = { caller: 'employer', right: 'resumes.view' } as const;
const toArrange = { caller: 'employer', right: 'interviews.manage' } as const;
const id = recordId('interview');
const startsAt = instant(msg`Date and time`);
/** Whoever is told reads it, the candidate included. */
const reason = optional(text(msg`Reason`, { max: 200 }));
const interviews = z.object({ data: z.array(interview) });

export const listInterviews = defineOperation({
  summary:
    "The interviews of these Tehran days, in order: those in the caller's jobs, and the caller's " +
    'own. Cancelled ones are left out.',
  method: 'GET',
  path: '/api/v2/interviews',
  access: toSee,
  input: z
    .object({
      firstDay: date(msg`First day`),
      lastDay: date(msg`Last day`),
      interviewerId: optional(recordId('member')),
    })
    .check(isDayRange),
  output: interviews,
});

export const listResumeInterviews = defineOperation({
  summary: "A resume's interviews, latest first",
  method: 'GET',
  path: '/api/v2/resumes/{id}/interviews',
  access: toSee,
  input: z.object({ id: recordId('resume') }),
  output: interviews,
});

export const listClashes = defineOperation({
  summary: 'Who would be in two interviews at once. It is a warning, and stops nothing.',
  method: 'GET',
  path: '/api/v2/resumes/{id}/interview-clashes',
  access: toArrange,
  input: z.object({ id: recordId('resume'), startsAt, ...panelInput, exceptId: optional(id) }),
  output: z.object({
    data: z.array(
      z.object({ names: z.array(z.string()), startsAt: instantText, endsAt: instantText }),
    ),
  }),
});

export const previewInterviewMessages = defineOperation({
  summary: 'What candidates would be told of these interviews, and at what cost. Nothing is sent.',
  method: 'POST',
  path: '/api/v2/interviews/message-preview',
  access: toArrange,
  input: z.object({
    type: option(msg`Type`, interviewPatternTypes),
    channel: option(msg`Message to the candidate`, patternChannels),
    reason,
    interviews: list(
      z.object({
        resumeId: recordId('resume'),
        startsAt: optional(startsAt),
        place: arrangementInput.place,
        meetingUrl: arrangementInput.meetingUrl,
      }),
      { max: 500 },
    ),
  }),
  output: previewMessages.output,
});

export const createInterview = defineOperation({
  summary: 'Set an interview, and invite its interviewers, who may then open the resume',
  method: 'POST',
  path: '/api/v2/resumes/{id}/interviews',
  access: toArrange,
  input: z.object({ id: recordId('resume'), startsAt, ...arrangementInput }).check(hasVenue),
  output: created,
  successMessage: msg`The interview has been set`,
});

export const updateInterview = defineOperation({
  summary: 'Change an interview. The candidate is told only of a new time, length or place.',
  method: 'PUT',
  path: '/api/v2/interviews/{id}',
  access: toArrange,
  input: z.object({ id, startsAt, ...arrangementInput }).check(hasVenue),
  output: nothing,
  successCode: 204,
  successMessage: msg`Saved`,
});

export const cancelInterview = defineOperation({
  summary: 'Cancel an interview, and stop the scheduling link that it was picked on',
  method: 'POST',
  path: '/api/v2/interviews/{id}/cancel',
  access: toArrange,
  input: z.object({ id, reason, channel: channelInput }),
  output: nothing,
  successCode: 204,
  successMessage: msg`The interview has been cancelled`,
});

export const recordOutcome = defineOperation({
  summary: 'Say whether an interview that has begun was held. Its interviewers may too.',
  method: 'PUT',
  path: '/api/v2/interviews/{id}/outcome',
  access: toSee,
  input: z.object({
    id,
    status: option(
      msg`Status`,
      interviewStatuses.filter((each) => each.id === 'held' || each.id === 'noShow'),
    ),
  }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Saved`,
});

export const remindToScore = defineOperation({
  summary: 'Remind the interviewers who have not scored. Each is reminded once a day at most.',
  method: 'POST',
  path: '/api/v2/interviews/{id}/score-reminders',
  access: toArrange,
  input: z.object({ id }),
  output: nothing,
  successCode: 204,
  successMessage: msg`They have been reminded`,
});

export const moveInterviewDay = defineOperation({
  summary: "Move a day's remaining interviews to the same times on another, and tell everyone",
  method: 'POST',
  path: '/api/v2/interviews/move-day',
  access: toArrange,
  input: z.object({
    fromDay: date(msg`Day to move`),
    toDay: date(msg`New day`, '2040-04-10'),
    /** Those that stay, such as online ones. */
    exceptIds: z.optional(list(id, { max: 500 })),
    reason,
    channel: channelInput,
    /** Makes the day a holiday, so that no candidate picks it. */
    closesDay: optional(flag()),
  }),
  output: z.object({
    moved: z.number(),
    /** Left where they were, because the caller may not arrange their jobs' interviews. */
    outOfReach: z.number(),
    /** Moved ones that now overlap another. */
    clashes: z.number(),
    /** Candidates who were sent nothing. */
    untoldNames: z.array(z.string()),
  }),
});

export const getCalendarFeed = defineOperation({
  summary: "When the caller's calendar feed was made, if they have one",
  method: 'GET',
  path: '/api/v2/calendar-feed',
  access: toSee,
  input: nothing,
  output: z.object({ createdAt: z.nullable(instantText) }),
});

export const createCalendarFeed = defineOperation({
  summary: "A private address for the caller's interviews, shown once. It replaces the last.",
  method: 'POST',
  path: '/api/v2/calendar-feed',
  // A feed made with a key would outlive the key's revocation.
  access: { ...toSee, personOnly: true },
  input: nothing,
  output: z.object({ url: z.string() }),
});

export const revokeCalendarFeed = defineOperation({
  summary: "Stop the caller's calendar feed",
  method: 'DELETE',
  path: '/api/v2/calendar-feed',
  access: { ...toSee, whenExpired: true, personOnly: true },
  input: nothing,
  output: nothing,
  successCode: 204,
  successMessage: msg`The link no longer works`,
});

export const readCalendarFeed = defineOperation({
  summary: "A member's interviews as iCalendar, with no contact details or notes",
  method: 'GET',
  path: '/api/v2/calendar-feeds/{token}/interviews.ics',
  access: { caller: 'anyone' },
  input: z.object({ token: secret(msg`Link`) }),
  output: 'file',
});
