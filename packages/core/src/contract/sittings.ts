// Sending tests to candidates, and reading what came back.

import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { patternChannels } from '../domain/messages';
import { sittingStates, testKinds } from '../domain/tests';
import { field, list, numeric, option, optional, recordId, wholeNumber } from '../fields';
import { checkPoints } from '../validation';
import { bulkResult } from './bulk';
import { previewMessages } from './messages';
import { defineOperation } from './operation';
import { resumeSelection } from './resume-filter';
import { idsOf, instantText, named, nothing } from './shapes';
import { deadlineDays } from './sitting-deadline';
import { testAnswer } from './sitting-shapes';
import { testQuestion } from './tests';

const access = { caller: 'employer', right: 'tests.send' } as const;
const optionalInstant = z.nullable(instantText);

const sending = z.object({
  selection: resumeSelection,
  testId: recordId('test', msg`Test`),
  days: deadlineDays,
  /** A pattern of the type `test`, which has its own channel. */
  patternId: optional(recordId('messagePattern', msg`Message pattern`)),
  /** For the standard invitation. With neither, the test is attached and nothing is sent. */
  channel: optional(option(msg`Channel`, patternChannels)),
});
export type TestSending = z.output<typeof sending>;

export const previewTestSending = defineOperation({
  summary: 'Who would be sent a test, in what words and at what cost. Nothing is sent.',
  method: 'POST',
  path: '/api/v2/sittings/preview',
  access,
  input: sending,
  output: previewMessages.output,
});

export const sendTest = defineOperation({
  summary:
    'Attach a test to resumes, and invite their candidates. It skips those who have it open.',
  method: 'POST',
  path: '/api/v2/sittings',
  access,
  input: sending,
  output: bulkResult,
});

export const sittingRow = z.object({
  id: z.number(),
  test: z.extend(named, { kind: z.enum(testKinds) }),
  state: idsOf(sittingStates),
  /** Null if its link has never been sent. */
  sentAt: optionalInstant,
  senderName: z.nullable(z.string()),
  deadline: instantText,
  startedAt: optionalInstant,
  finishedAt: optionalInstant,
  hasTimedOut: z.boolean(),
  /** Out of 100. Null for personality, and until grading is complete. */
  percent: z.nullable(z.number()),
  ungradedCount: z.number(),
});
export type SittingRow = z.output<typeof sittingRow>;

export const listSittings = defineOperation({
  summary: "A resume's tests, newest first",
  method: 'GET',
  path: '/api/v2/resumes/{id}/sittings',
  access: { caller: 'employer', right: 'resumes.view' },
  input: z.object({ id: recordId('resume') }),
  output: z.object({ data: z.array(sittingRow) }),
});

const id = recordId('sitting');
const change = { access, input: z.object({ id }), output: nothing, successCode: 204 } as const;

export const resendSitting = defineOperation({
  ...change,
  summary: 'Send the link of an open sitting again: as a reminder, if it has been sent before',
  method: 'POST',
  path: '/api/v2/sittings/{id}/send',
  input: z.object({ id, channel: option(msg`Channel`, patternChannels) }),
  successMessage: msg`Queued for sending`,
});

export const extendSitting = defineOperation({
  ...change,
  summary:
    'Set a new deadline, which reopens an expired sitting. With `channel`, the candidate is told.',
  method: 'PUT',
  path: '/api/v2/sittings/{id}/deadline',
  input: z.object({
    id,
    days: deadlineDays,
    channel: optional(option(msg`Channel`, patternChannels)),
  }),
  successMessage: msg`The deadline has been changed`,
});

export const makeSittingLink = defineOperation({
  summary: 'A link to an open sitting, to pass on by hand',
  method: 'POST',
  path: '/api/v2/sittings/{id}/links',
  access,
  input: z.object({ id }),
  output: z.object({ url: z.string() }),
});

export const cancelSitting = defineOperation({
  ...change,
  summary: 'Remove a sitting that has not been answered. Its links stop working.',
  method: 'DELETE',
  path: '/api/v2/sittings/{id}',
  successMessage: msg`The test has been cancelled`,
});

export const getSittingAnswers = defineOperation({
  summary:
    "The answers to a custom test, with the questions as they were. A built-in test's are never shown.",
  method: 'GET',
  path: '/api/v2/sittings/{id}/answers',
  access: { caller: 'employer', right: 'resumes.view' },
  input: z.object({ id }),
  output: z.object({
    sitting: sittingRow,
    resume: z.extend(named, { job: z.object({ id: z.number(), title: z.string() }) }),
    canGrade: z.boolean(),
    /** A guest of this one resume cannot see the job's other candidates. */
    canCompare: z.boolean(),
    questions: z.array(
      z.extend(testQuestion, { answer: testAnswer, points: z.nullable(z.number()) }),
    ),
  }),
});
export type SittingAnswers = z.output<typeof getSittingAnswers.output>;

export const pointsInput = field(numeric(), (typed) => checkPoints(typed ?? ''), { example: 1 });

export const gradeSitting = defineOperation({
  ...change,
  summary:
    'Give points to written answers. `index` counts the questions from 0, and keys the errors.',
  method: 'PUT',
  path: '/api/v2/sittings/{id}/marks',
  access: { caller: 'employer', right: 'resumes.comment' },
  input: z.object({
    id,
    marks: list(
      z.object({
        index: wholeNumber(msg`Question`, { min: 0 }),
        points: pointsInput,
      }),
    ),
  }),
  successMessage: msg`Saved`,
});
