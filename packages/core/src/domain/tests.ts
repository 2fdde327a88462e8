import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Option } from './options';
import { firstCustomTestId } from './test-taking';

export interface BuiltInTest {
  id: number;
  text: MessageDescriptor;
  kind: 'bigFiveShort' | 'bigFiveLong' | 'matrices' | 'typeIndicator' | 'workStyle';
  description: MessageDescriptor;
  /** The time allowed or, where `isTimed` is false, the time that it usually takes. */
  minutes: number;
  isTimed: boolean;
}

/** Their ids are published. A company's own tests are numbered from `firstCustomTestId`. */
export const builtInTests = [
  {
    id: 1,
    kind: 'bigFiveShort',
    text: msg`Big Five, short`,
    description: msg`Five broad personality traits, in the style of the short NEO.`,
    minutes: 10,
    isTimed: false,
  },
  {
    id: 2,
    kind: 'bigFiveLong',
    text: msg`Big Five, long`,
    description: msg`Five broad personality traits and their facets, in the style of the long NEO.`,
    minutes: 20,
    isTimed: false,
  },
  {
    id: 3,
    kind: 'matrices',
    text: msg`Matrix reasoning`,
    description: msg`Finding the rules in patterns of shapes, in the style of Raven's matrices.`,
    minutes: 25,
    isTimed: true,
  },
  {
    id: 4,
    kind: 'typeIndicator',
    text: msg`Type indicator`,
    description: msg`Four preferences that make one of sixteen types, in the style of the MBTI.`,
    minutes: 10,
    isTimed: false,
  },
  {
    id: 5,
    kind: 'workStyle',
    text: msg`Work style`,
    description: msg`How someone tends to act at work, in the style of DISC.`,
    minutes: 10,
    isTimed: false,
  },
] as const satisfies readonly BuiltInTest[];

export const testKinds = [...builtInTests.map(({ kind }) => kind), 'custom'] as const;
export type TestKind = (typeof testKinds)[number];

export function builtInTest(id: number): BuiltInTest | undefined {
  return builtInTests.find((test) => test.id === id);
}

/** Only ability and a company's own tests give a score. Personality cannot rank or reject anyone. */
export function isScoredTest(id: number): boolean {
  return id >= firstCustomTestId || builtInTest(id)?.kind === 'matrices';
}

/** A sitting is one candidate's one go at one test. */
export const sittingStates = [
  { id: 'waiting', text: msg`Not started` },
  { id: 'running', text: msg`In progress` },
  { id: 'answered', text: msg`Answered` },
  { id: 'expired', text: msg`Expired` },
] as const satisfies readonly Option<string>[];
export type SittingState = (typeof sittingStates)[number]['id'];

export const testQuestionTypes = [
  { id: 'radio', text: msg`One answer` },
  { id: 'checkbox', text: msg`Several answers` },
  { id: 'descriptive', text: msg`Written answer` },
] as const satisfies readonly Option<string>[];
export type TestQuestionType = (typeof testQuestionTypes)[number]['id'];

/** Signs that a built-in test was answered without care. */
export const carelessFlagIds = ['tooFast', 'sameAnswer', 'inconsistent'] as const;
export type CarelessFlag = (typeof carelessFlagIds)[number];
