// What a candidate's browser is given of a test. It has no place for a key or a score.
import * as z from 'zod/mini';
import { sittingStates, testKinds } from '../domain/tests';
import { idsOf, instantText } from './shapes';

const optionalText = z.nullable(z.string());

/** Outlined SVG paths in a box of 100 by 100. `half` is a middle grey. */
const figure = z.array(z.object({ d: z.string(), fill: z.enum(['none', 'half', 'solid']) }));
export type Figure = z.output<typeof figure>;

export const testItem = z.object({
  /**
   * `one` and `scale` take one option, `many` any number, `mostLeast` two different ones in that
   * order, and `text` words.
   */
  type: z.enum(['one', 'scale', 'many', 'mostLeast', 'text']),
  text: z.string(),
  /** A path on our server. */
  image: z.optional(z.string()),
  /** The first eight cells of a three by three matrix, by rows, each from left to right. */
  grid: z.optional(z.array(figure)),
  options: z.array(
    z.object({ text: z.string(), image: z.optional(z.string()), figure: z.optional(figure) }),
  ),
});
export type TestItem = z.output<typeof testItem>;

/** The indices of the chosen options, or the words. Null is no answer. */
export const testAnswer = z.nullable(z.union([z.array(z.number()), z.string()]));
export type TestAnswer = z.output<typeof testAnswer>;

export const practiceItem = z.extend(testItem, { answer: z.number(), explanation: z.string() });
export type PracticeItem = z.output<typeof practiceItem>;

export const testIntroduction = z.object({
  id: z.number(),
  kind: z.enum(testKinds),
  title: z.string(),
  /** Plain text, with line breaks. */
  instructions: z.string(),
  minutes: z.number(),
  /** If not, `minutes` is only how long it usually takes, and every item must be answered. */
  isTimed: z.boolean(),
  itemCount: z.number(),
  /** Null for a test that someone takes for themselves. */
  companyName: optionalText,
});
export type TestIntroduction = z.output<typeof testIntroduction>;

export const sittingView = z.object({
  test: testIntroduction,
  state: idsOf(sittingStates),
  /** It must be started by then and, if it is not timed, finished too. */
  deadline: instantText,
  /** While it is waiting. */
  practice: z.array(practiceItem),
  /** These three are for while it is running. Count down from the seconds: a phone's clock may be wrong. */
  items: z.array(testItem),
  answers: z.array(testAnswer),
  secondsLeft: z.nullable(z.number()),
  /** The shareable page of the result, for a test that someone has taken for themselves. */
  resultUrl: optionalText,
});
export type SittingView = z.output<typeof sittingView>;
