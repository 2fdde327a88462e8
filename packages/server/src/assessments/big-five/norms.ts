import shortForm from './ipip-neo-60-norms.json';
import longForm from './ipip-neo-120-norms.json';

export interface NormGroup {
  sex: 'M' | 'F';
  age: number;
}

type Scales = Record<string, { mean: number; sd: number }>;
interface NormTable {
  sex: string;
  ageMin: number;
  ageMax: number;
  domains: Scales;
  facets?: Scales;
}

export type Form = 'short' | 'long';
const tables: Record<Form, NormTable[]> = { short: shortForm.groups, long: longForm.groups };

/** Without a group, the norm is the mean of the two tables for ages 21 to 40. */
export function tScore(form: Form, scale: string, raw: number, group?: NormGroup): number {
  const age = Math.floor(group?.age ?? 21);
  const norms = tables[form]
    .filter(({ sex }) => !group || sex === group.sex)
    .filter(({ ageMin, ageMax }) => age >= ageMin && age <= ageMax)
    .flatMap(({ domains, facets }) => domains[scale] ?? facets?.[scale] ?? []);
  if (norms.length === 0) {
    throw new RangeError('Norms exist for a sex of "M" or "F" and an age from 10 to 110.');
  }
  const pooled = (figure: 'mean' | 'sd'): number =>
    norms.reduce((sum, norm) => sum + norm[figure], 0) / norms.length;
  return 50 + (10 * (raw - pooled('mean'))) / pooled('sd');
}

/** Johnson's cubic. Near its top it passes 99 and then falls, so order people by T. */
export function percentileOf(t: number): number {
  const { coefficientsAscending, tMin, tMax, belowMin, aboveMax } = longForm.percentileCubic;
  if (t < tMin) return belowMin;
  if (t > tMax) return aboveMax;
  return coefficientsAscending.reduce((sum, factor, power) => sum + factor * t ** power, 0);
}

export const averageT = { from: longForm.bandT.lowBelow, to: longForm.bandT.highAbove };

export function bandOf(t: number): 'low' | 'average' | 'high' {
  if (t < averageT.from) return 'low';
  return t > averageT.to ? 'high' : 'average';
}
