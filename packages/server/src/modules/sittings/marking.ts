import type { TestAnswer } from '@jazb/core/contract/sitting-shapes';
import type { TestQuestion } from '@jazb/core/contract/tests';

function toHundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

/**
 * Null is a written answer that waits for a person. Where several options can be right, it earns
 * the share of the right ones ticked less the share of the wrong ones, so ticking all earns nothing.
 */
export function markOf(
  { type, score, options }: TestQuestion,
  answer: TestAnswer | undefined,
): number | null {
  if (type === 'descriptive') return typeof answer === 'string' && answer.trim() ? null : 0;
  const shareTicked = (areCorrect: boolean): number => {
    const indices = options.flatMap(({ isCorrect }, index) =>
      isCorrect === areCorrect ? index : [],
    );
    const ticked = indices.filter((index) => Array.isArray(answer) && answer.includes(index));
    return ticked.length / Math.max(1, indices.length);
  };
  return toHundredths(score * Math.max(0, shareTicked(true) - shareTicked(false)));
}

export function percentOf(questions: TestQuestion[], marks: (number | null)[]): number | null {
  if (marks.includes(null)) return null;
  const sum = (values: (number | null)[]): number =>
    values.reduce<number>((total, each) => total + (each ?? 0), 0);
  return toHundredths((100 * sum(marks)) / sum(questions.map(({ score }) => score)));
}
