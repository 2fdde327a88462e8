import type { I18n } from '@lingui/core';
import { msg, plural } from '@lingui/core/macro';
import { toLocale } from '../i18n/locale';
import { formatTomans } from '../persian/amount';
import { degrees, genders, militaryRequirements, optionText } from './options';

export interface JobConditions {
  minSalary: number | null;
  experienceYears: number | null;
  minDegreeId: number | null;
  subcategory: { name: string } | null;
  workArea: string | null;
  genderId: number | null;
  militaryServiceStatusId: number | null;
}

/** What an ad states, in words. */
export function jobFacts(job: JobConditions, i18n: I18n): { label: string; value: string }[] {
  const years = job.experienceYears;
  const facts = [
    [msg`Minimum salary`, job.minSalary && formatTomans(job.minSalary, toLocale(i18n.locale))],
    [
      msg`Related experience`,
      years && i18n._(msg`${plural(years, { one: '# year', other: '# years' })}`),
    ],
    [msg`Minimum degree`, optionText(degrees, job.minDegreeId, i18n)],
    [msg({ message: 'Subcategory', context: 'in a job ad' }), job.subcategory?.name],
    [msg`Work area`, job.workArea],
    [msg`Gender`, optionText(genders, job.genderId, i18n)],
    [msg`Military status`, optionText(militaryRequirements, job.militaryServiceStatusId, i18n)],
  ] as const;
  return facts.flatMap(([label, value]) => (value ? { label: i18n._(label), value } : []));
}
