import type { CarelessFlag } from '@jazb/core/domain';
import type { AnswerSheet } from './instrument';

interface Thresholds {
  leastSecondsAnItem: number;
  /** So many identical answers in a row are flagged. */
  run: number;
}

/** The signs of carelessness that any test can show. They are advice, and change no score. */
export function carelessFlags(
  { answers, seconds }: AnswerSheet,
  { leastSecondsAnItem, run }: Thresholds,
): CarelessFlag[] {
  const flags: CarelessFlag[] = [];
  if (seconds < leastSecondsAnItem * answers.filter(Boolean).length) flags.push('tooFast');
  if (longestRun(answers) >= run) flags.push('sameAnswer');
  return flags;
}

function longestRun(answers: AnswerSheet['answers']): number {
  let longest = 0;
  let run = 0;
  answers.forEach((answer, index) => {
    if (!answer) return;
    run = String(answer) === String(answers[index - 1]) ? run + 1 : 1;
    longest = Math.max(longest, run);
  });
  return longest;
}
