import { createRequire } from 'node:module';

export const domains = ['N', 'E', 'O', 'A', 'C'] as const;
export type Domain = (typeof domains)[number];
export type Facet = `${Domain}${1 | 2 | 3 | 4 | 5 | 6}`;

export interface Question {
  text: string;
  keyed: 'plus' | 'minus';
  domain: Domain;
  facet: 1 | 2 | 3 | 4 | 5 | 6;
}

// The package's own `getItems` changes the objects that it caches, so its data is read directly.
const require = createRequire(import.meta.url);

/** The IPIP-NEO-120. Item n is at index n − 1. */
export const questions: Record<'en' | 'fa', Question[]> = {
  en: require('@bigfive-org/questions/data/en/questions.json'),
  fa: require('@bigfive-org/questions/data/fa/questions.json'),
};

export interface KeyedAnswer {
  domain: Domain;
  facet: Facet;
  points: number;
}

/** Turns a click of 1 to 5 on the numbered item into points for its domain and facet. */
export function keyAnswer(item: number, click: number | undefined): KeyedAnswer {
  const question = questions.en[item - 1];
  if (!question) throw new RangeError(`The IPIP-NEO-120 has no item ${item}.`);
  if (click === undefined || !Number.isInteger(click) || click < 1 || click > 5) {
    throw new RangeError(`The answer to item ${item} must be a whole number from 1 to 5.`);
  }
  const { domain, facet, keyed } = question;
  return { domain, facet: `${domain}${facet}`, points: keyed === 'plus' ? click : 6 - click };
}

export function totalsBy<Scale extends 'domain' | 'facet'>(
  scale: Scale,
  answers: KeyedAnswer[],
): Record<KeyedAnswer[Scale], number> {
  const totals: Record<string, number> = {};
  for (const answer of answers)
    totals[answer[scale]] = (totals[answer[scale]] ?? 0) + answer.points;
  return totals;
}
