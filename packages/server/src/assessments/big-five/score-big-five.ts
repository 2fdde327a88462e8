// These types are published as they are written, and Node's resolution needs whole file names.
import { type Domain, domains, type Facet, keyAnswer, questions, totalsBy } from './key.js';
import { type NormGroup, percentileOf, tScore } from './norms.js';

export interface BigFiveScores {
  domainRaw: Record<Domain, number>;
  facetRaw: Record<Facet, number>;
  domainT: Record<Domain, number>;
  domainPercentile: Record<Domain, number>;
}

/**
 * Scores the IPIP-NEO-120.
 * @param answers The 120 clicks in the items' order, each from 1 to 5, before any is reversed.
 * @param group Whose norms to use. Without it, those of men and women of 21 to 40 are pooled.
 */
export function scoreBigFive(answers: readonly number[], group?: NormGroup): BigFiveScores {
  if (answers.length !== questions.en.length) {
    throw new RangeError(`The IPIP-NEO-120 takes 120 answers, not ${answers.length}.`);
  }
  const keyed = Array.from(answers, (click, index) => keyAnswer(index + 1, click));
  const domainRaw = totalsBy('domain', keyed);
  const domainT = byDomain((domain) => tScore('long', domain, domainRaw[domain], group));
  return {
    domainRaw,
    facetRaw: totalsBy('facet', keyed),
    domainT,
    domainPercentile: byDomain((domain) => percentileOf(domainT[domain])),
  };
}

function byDomain(scoreOf: (domain: Domain) => number): Record<Domain, number> {
  const entries = domains.map((domain) => [domain, scoreOf(domain)]);
  return Object.fromEntries(entries);
}
