// The tests that a company can send: the built-in ones, and its own.

import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { longestWrittenAnswer } from '../domain/test-taking';
import { testKinds, testQuestionTypes } from '../domain/tests';
import {
  flag,
  list,
  longText,
  option,
  optional,
  recordId,
  report,
  text,
  wholeNumber,
} from '../fields';
import { Problem } from '../validation';
import { defineCatalogue } from './catalogue';
import { imageUpload } from './images';
import { defineOperation } from './operation';
import { idsOf, named, nothing } from './shapes';

export const testLimits = {
  questions: 100,
  options: 10,
  minutes: 240,
  points: 100,
  answerLength: longestWrittenAnswer,
} as const;

const optionalText = z.nullable(z.string());
/** The `key` that `addTestImage` gave. */
const image = optional(text(msg`Image`));

const questionInput = z
  .object({
    type: option(msg`Question type`, testQuestionTypes),
    title: longText(msg`Question title`),
    score: wholeNumber(msg`Points`, { min: 1, max: testLimits.points }),
    image,
    options: z._default(
      list(
        z.object({ text: optional(text(msg`Option`, { max: 500 })), image, isCorrect: flag() }),
        {
          max: testLimits.options,
        },
      ),
      [],
    ),
  })
  .check((payload) => {
    const { type, options } = payload.value;
    if (type === 'descriptive') return;
    for (const [index, each] of options.entries()) {
      if (each.text || each.image) continue;
      report(payload, new Problem(msg`Write this option, or give it an image`), [
        'options',
        index,
        'text',
      ]);
    }
    const correctCount = options.filter(({ isCorrect }) => isCorrect).length;
    const fault =
      (options.length < 2 && msg`Add at least two options`) ||
      (correctCount === 0 && msg`Mark the correct answer`) ||
      (type === 'radio' && correctCount > 1 && msg`Only one answer can be correct here`);
    if (fault) report(payload, new Problem(fault), ['type']);
  });

export const testQuestion = z.object({
  type: idsOf(testQuestionTypes),
  title: z.string(),
  score: z.number(),
  image: optionalText,
  options: z.array(z.object({ text: optionalText, image: optionalText, isCorrect: z.boolean() })),
});
export type TestQuestion = z.output<typeof testQuestion>;

export const testOutline = z.extend(named, {
  kind: z.enum(testKinds),
  description: optionalText,
  minutes: z.number(),
  itemCount: z.number(),
  /** Anyone can take it for this company, through the widget. */
  isOpen: z.boolean(),
});
export type TestOutline = z.output<typeof testOutline>;

const catalogue = defineCatalogue({
  noun: 'test',
  path: '/api/v2/tests',
  record: 'test',
  right: 'tests.manage',
  input: {
    name: text(msg`Test name`),
    minutes: wholeNumber(msg`Time in minutes`, { min: 1, max: testLimits.minutes }),
    /** The candidate reads it before starting. */
    description: optional(longText(msg`Description`)),
    questions: list(questionInput, {
      max: testLimits.questions,
      whenEmpty: new Problem(msg`Add at least one question`),
    }),
  },
  entry: testOutline,
});

export const listTests = {
  ...catalogue.list,
  summary: "The built-in tests and the company's own, without their questions",
};
export const createTest = catalogue.create;
export const updateTest = {
  ...catalogue.update,
  summary: 'Replace a custom test. Sittings already sent keep it as it was.',
};
export const deleteTest = catalogue.remove;

const id = recordId('test');

export const getTest = defineOperation({
  summary: 'A custom test, with its key',
  method: 'GET',
  path: '/api/v2/tests/{id}',
  access: { caller: 'employer', right: 'tests.manage' },
  input: z.object({ id }),
  output: z.extend(named, {
    description: optionalText,
    minutes: z.number(),
    questions: z.array(testQuestion),
  }),
});
export type CustomTest = z.output<typeof getTest.output>;

export const addTestImage = defineOperation({
  summary:
    'Store an image for a question or an option. One that no test uses is removed after a day.',
  method: 'POST',
  path: '/api/v2/test-images',
  access: { caller: 'employer', right: 'tests.manage' },
  input: nothing,
  uploads: imageUpload,
  output: z.object({ key: z.string() }),
});

export const setTestOpen = defineOperation({
  summary: 'Let anyone who confirms a mobile number take a test for the company, or stop that',
  method: 'PUT',
  path: '/api/v2/tests/{id}/open',
  access: { caller: 'employer', right: 'integration.manage' },
  input: z.object({ id, isOpen: flag() }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Saved`,
});

export const getJobTest = defineOperation({
  summary: 'The test that a job offers after its apply form',
  method: 'GET',
  path: '/api/v2/jobs/{id}/test',
  access: { caller: 'employer', right: 'jobs.view' },
  input: z.object({ id: recordId('job') }),
  output: z.object({ testId: z.nullable(z.number()) }),
});

export const setJobTest = defineOperation({
  summary: "Offer a test after a job's apply form, or none",
  method: 'PUT',
  path: '/api/v2/jobs/{id}/test',
  access: { caller: 'employer', right: 'jobs.edit' },
  input: z.object({ id: recordId('job'), testId: optional(recordId('test', msg`Test`)) }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Saved`,
});
