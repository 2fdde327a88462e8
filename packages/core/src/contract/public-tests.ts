// What the test widget calls.
import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { sittingStates } from '../domain/tests';
import { field, list, mobile, optional, secret, sharedId, text, wholeNumber } from '../fields';
import { checkCode, Problem } from '../validation';
import { defineOperation } from './operation';
import { idsOf, nothing } from './shapes';
import { sittingView, testAnswer, testIntroduction } from './sitting-shapes';
import { testRoutes } from './test-routes';
import { testLimits } from './tests';

const access = { caller: 'widget' } as const;

/** What opens a sitting. The ids must be the link's own; a sitting of no company has no resume. */
const link = { linkId: secret(msg`Link`), testId: sharedId(), resumeId: optional(sharedId()) };
export type SittingKey = z.output<z.ZodMiniObject<typeof link>>;

const opened = z.object({
  linkId: z.string(),
  testId: z.number(),
  resumeId: z.nullable(z.number()),
});

/** Without `company`, it is a built-in test that someone takes for themselves. */
export const getPublicTest = defineOperation({
  summary: 'What a test is, if it is open to anyone or is the one that this job offers',
  ...testRoutes.getPublicTest,
  access,
  input: z.object({
    testId: sharedId(),
    company: optional(text(msg`Company`)),
    jobId: optional(sharedId()),
  }),
  output: testIntroduction,
});

export const openOwnSitting = defineOperation({
  summary:
    'Begin a built-in test for oneself. No company sees it, and its result has a shareable page.',
  ...testRoutes.openOwnSitting,
  access,
  input: z.object({ testId: sharedId() }),
  output: opened,
});

const applicant = {
  testId: sharedId(),
  company: text(msg`Company`),
  jobId: optional(sharedId()),
  mobile: mobile(),
};

export const sendTestCode = defineOperation({
  summary: 'Send a six-digit code to a mobile number. It lasts five minutes and allows five tries.',
  ...testRoutes.sendTestCode,
  access,
  input: z.object(applicant),
  output: nothing,
});

export const confirmTestCode = defineOperation({
  summary:
    'Open the sitting of the candidate with this number. One who is new joins the job or, with ' +
    'no `jobId`, the talent pool. One who has had the test gets that sitting again.',
  ...testRoutes.confirmTestCode,
  access,
  input: z.object({
    ...applicant,
    firstName: text(msg`First name`),
    lastName: text(msg`Last name`),
    code: field(z.string(), checkCode, { example: '123456' }),
  }),
  output: opened,
});

const viewed = { access, input: z.object(link), output: sittingView } as const;

/** A test's clock does not stop for maintenance, so one that has begun can be finished. */
const againstTheClock = { duringMaintenance: true } as const;

export const getSitting = defineOperation({
  ...viewed,
  summary: 'A sitting as it stands. A link with a wrong id answers 404.',
  ...testRoutes.getSitting,
  ...againstTheClock,
});

export const startSitting = defineOperation({
  ...viewed,
  summary: 'Record the consent, and start the clock. Starting again changes nothing.',
  ...testRoutes.startSitting,
});

const tooLong = new Problem(msg`An answer may have at most 5,000 characters`);
const givenAnswer = field(
  testAnswer,
  (value) => {
    if (typeof value !== 'string') return value;
    return value.length > testLimits.answerLength ? tooLong : value.replace(/[\0\p{Cs}]/gu, '');
  },
  { example: [0] },
);
const answers = list(
  z.object({ index: wholeNumber(msg`Question`, { min: 0 }), value: givenAnswer }),
  { max: 200 },
);

export const saveAnswers = defineOperation({
  summary:
    'Save some answers, each in place of the one before. Once the time is up they are ignored, ' +
    'and `state` says so.',
  ...testRoutes.saveAnswers,
  ...againstTheClock,
  access,
  input: z.object({ ...link, answers }),
  output: z.object({ state: idsOf(sittingStates), secondsLeft: z.nullable(z.number()) }),
});

export const finishSitting = defineOperation({
  ...viewed,
  summary:
    'Save any last answers and hand in. A test that is not timed answers 409 while an item is ' +
    'unanswered. Finishing again changes nothing.',
  ...testRoutes.finishSitting,
  ...againstTheClock,
  input: z.object({ ...link, answers: z._default(answers, []) }),
});
