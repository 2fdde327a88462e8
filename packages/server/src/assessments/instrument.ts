import type { PracticeItem, TestItem } from '@jazb/core/contract/sitting-shapes';
import type { I18n } from '@lingui/core';

export interface AnswerSheet {
  seed: number;
  /** The chosen options of each item. Only a timed test can have a null. */
  answers: (number[] | null)[];
  /** From the start to the end. */
  seconds: number;
}

/**
 * A built-in test. It is pure: one seed always gives the same items in the same order, in this
 * release and every later one, because sittings store only the seed.
 */
export interface Instrument {
  itemCount: number;
  instructions(i18n: I18n): string;
  practice?(seed: number, i18n: I18n): PracticeItem[];
  items(seed: number, i18n: I18n): TestItem[];
  /** `result` is stored as JSON, and reports are made from it. `percent` is for ability alone. */
  score(sheet: AnswerSheet): { result: object; percent: number | null };
}
