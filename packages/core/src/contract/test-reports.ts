// What answered tests say of people. There is no place here for an answer to a built-in test's item.
import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { carelessFlagIds, testKinds } from '../domain/tests';
import { optional, recordId, secret, sharedId, text } from '../fields';
import { defineOperation } from './operation';
import { instantText, named, pageInput, pageOf } from './shapes';

const access = { caller: 'employer', right: 'resumes.view' } as const;
const test = z.extend(named, { kind: z.enum(testKinds) });
const job = z.object({ id: z.number(), title: z.string(), isPool: z.boolean() });
const flags = z.array(z.enum(carelessFlagIds));
/** What must be shown with every result. */
const limits = z.array(z.string());

/** `advice` is an interview question for an employer, and a tip for the person themselves. */
const reading = z.object({ text: z.string(), advice: z.string() });
export type Reading = z.output<typeof reading>;

const standing = {
  id: z.string(),
  name: z.string(),
  /** From 1 to 99. */
  percentile: z.number(),
  band: z.enum(['low', 'average', 'high']),
};

const traitFindings = z.object({
  kind: z.literal('traits'),
  /** The percentiles between which a score is called average. */
  averageRange: z.object({ from: z.number(), to: z.number() }),
  traits: z.array(
    z.extend(reading, {
      ...standing,
      lowEnd: z.string(),
      highEnd: z.string(),
      facets: z.array(z.object({ ...standing, meaning: z.string() })),
    }),
  ),
});
export type TraitFindings = z.output<typeof traitFindings>;

const tally = { correct: z.number(), answered: z.number(), total: z.number() };

const reasoningFindings = z.extend(reading, {
  kind: z.literal('reasoning'),
  ...tally,
  parts: z.array(z.object({ name: z.string(), ...tally })),
  /** Among the company's candidates, each counted once. `counts[n]` of them had n correct. */
  rank: z.nullable(z.object({ place: z.number(), of: z.number(), counts: z.array(z.number()) })),
});
export type ReasoningFindings = z.output<typeof reasoningFindings>;

const type = { code: z.string(), name: z.string() };
const side = z.object({ letter: z.string(), name: z.string(), share: z.number() });

const typeFindings = z.extend(reading, {
  kind: z.literal('type'),
  ...type,
  /** The types that one different answer would have given. */
  neighbours: z.array(z.object(type)),
  axes: z.array(
    z.object({ name: z.string(), sides: z.array(side), isUnclear: z.boolean(), text: z.string() }),
  ),
});
export type TypeFindings = z.output<typeof typeFindings>;

const styleFindings = z.object({
  kind: z.literal('style'),
  /** A score runs from minus this to plus this. */
  range: z.number(),
  styles: z.array(
    z.object({ id: z.string(), name: z.string(), meaning: z.string(), score: z.number() }),
  ),
  /** Strongest first. Empty when no style stands out, and `even` then says so. */
  leading: z.array(z.extend(reading, { name: z.string() })),
  even: z.nullable(reading),
  least: z.array(z.object({ name: z.string(), text: z.string() })),
});
export type StyleFindings = z.output<typeof styleFindings>;

const report = z.object({
  test,
  finishedAt: instantText,
  seconds: z.number(),
  hasTimedOut: z.boolean(),
  flags,
  limits,
  findings: z.discriminatedUnion('kind', [
    traitFindings,
    reasoningFindings,
    typeFindings,
    styleFindings,
  ]),
});
export type TestReport = z.output<typeof report>;

export const getTestReport = defineOperation({
  summary:
    "The report of a resume's latest answered sitting of a built-in test, or of an earlier one",
  method: 'GET',
  path: '/api/v2/resumes/{id}/test-reports/{testId}',
  access,
  input: z.object({
    id: recordId('resume'),
    testId: sharedId(msg`Test`),
    sittingId: optional(recordId('sitting')),
  }),
  output: z.object({
    resume: z.extend(named, { job }),
    /** False for an interviewer from outside the job's team. */
    canCompare: z.boolean(),
    /** The answered ones, newest first. */
    sittings: z.array(z.object({ id: z.number(), finishedAt: instantText })),
    /** Null until the test has been answered. */
    report: z.nullable(z.extend(report, { sittingId: z.number() })),
  }),
});

export const getOwnTestResult = defineOperation({
  summary: 'The result of a test that someone took for themselves. It names nobody.',
  method: 'GET',
  path: '/api/v2/public/tests/{testId}/results/{uuid}',
  access: { caller: 'anyone' },
  input: z.object({ testId: sharedId(msg`Test`), uuid: secret(msg`Link`) }),
  output: z.object({ report }),
});

export const getTestComparison = defineOperation({
  summary: "The tests that a job's candidates have answered, and the measures that each gives",
  method: 'GET',
  path: '/api/v2/jobs/{id}/answered-tests',
  access,
  input: z.object({ id: recordId('job') }),
  output: z.object({
    job,
    tests: z.array(
      z.extend(test, {
        candidateCount: z.number(),
        measures: z.array(z.object({ id: z.string(), name: z.string(), canSort: z.boolean() })),
        limits,
      }),
    ),
  }),
});
export type ComparedTest = z.output<typeof getTestComparison.output>['tests'][number];

const resultRow = z.extend(named, {
  sittingId: z.number(),
  /** Null in the archive. */
  stepName: z.nullable(z.string()),
  finishedAt: instantText,
  flags,
  /** These two are null for personality, and until grading is complete. */
  percent: z.nullable(z.number()),
  rank: z.nullable(z.number()),
  /** A type, or the leading work styles. */
  summary: z.nullable(z.string()),
  /** In the order of the test's measures: a percentile, a number correct, a share or a style's score. */
  values: z.array(z.object({ value: z.number(), text: z.nullable(z.string()) })),
});
export type TestResultRow = z.output<typeof resultRow>;

export const listTestResults = defineOperation({
  summary: "The latest result in one test of each of a job's resumes: by score, or else by name",
  method: 'GET',
  path: '/api/v2/jobs/{id}/answered-tests/{testId}',
  access,
  input: z.object({
    id: recordId('job'),
    testId: recordId('test', msg`Test`),
    /** A measure that can be sorted by, highest first. */
    sort: optional(text(msg`Order`)),
    ...pageInput,
  }),
  output: z.object(pageOf(resultRow)),
});
