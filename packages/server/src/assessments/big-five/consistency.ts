import type { KeyedAnswer } from './key';

/**
 * Even-odd consistency: how well a person's odd items of each facet agree with the even ones,
 * stepped up by Spearman and Brown. Null when the answers do not vary.
 */
export function evenOddConsistency(answers: KeyedAnswer[]): number | null {
  const facets = [...new Set(answers.map(({ facet }) => facet))].map((facet) =>
    answers.filter((answer) => answer.facet === facet).map(({ points }) => points),
  );
  const half = (parity: number): number[] =>
    centred(facets.map((points) => mean(points.filter((_, index) => index % 2 === parity))));
  const [odd, even] = [half(0), half(1)];
  const r = dot(odd, even) / Math.sqrt(dot(odd, odd) * dot(even, even));
  return Number.isNaN(r) ? null : Math.max(-1, (2 * r) / (1 + r));
}

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
const centred = (values: number[]): number[] => values.map((value) => value - mean(values));
const dot = (a: number[], b: number[]): number =>
  a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);
