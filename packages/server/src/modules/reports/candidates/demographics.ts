import { formatNumber } from '@jazb/core';
import type { ReportSection } from '@jazb/core/contract/reports';
import type { MissingDetail, ResumeFilter } from '@jazb/core/contract/resume-filter';
import { degrees, genders, type Option, translateOptions } from '@jazb/core/domain';
import { toLocale } from '@jazb/core/i18n';
import type { I18n, MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { type SQL, sql } from 'drizzle-orm';
import { cityOf } from '../../lookups/places';
import { bornBy } from '../../resumes/resume-filter';
import type { ReportScope } from '../report-scope';
import { breakdown, percent, sum } from '../sections';
import { cohortCount, inCohort } from './cohort';

interface Trait {
  id: MissingDetail;
  title: MessageDescriptor;
  /** A number for each resume, or null where it does not say. */
  key: SQL;
  /** Its values have an order of their own. Otherwise the commonest comes first. */
  isOrdered?: boolean;
  describe: (key: number) => { label: string; filter: Partial<ResumeFilter> };
}

/** The youngest age of each band. */
const ageBands = [0, 25, 30, 35, 40, 50];

function ageTrait(i18n: I18n): Trait {
  const oldestFirst = ageBands.slice(1).toReversed();
  const cases = oldestFirst.map((age) => sql`when ${bornBy(age)} then ${age}::int`);
  const years = (age: number): string => formatNumber(age, toLocale(i18n.locale));
  return {
    id: 'age',
    title: msg`Age`,
    key: sql`case ${sql.join(cases, sql` `)} when birth_date is not null then 0 end`,
    isOrdered: true,
    describe(minAge) {
      const next = ageBands.find((age) => age > minAge);
      const first = years(minAge);
      if (!next) return { label: i18n._(msg`${first} and older`), filter: { minAge } };
      const last = years(next - 1);
      const label = i18n._(minAge ? msg`${first} to ${last}` : msg`${last} and younger`);
      return { label, filter: { minAge: minAge || null, maxAge: next - 1 } };
    },
  };
}

function traitsOf(i18n: I18n): Trait[] {
  const wordOf = (options: readonly Option[], key: number): string =>
    translateOptions(options, i18n).find(({ id }) => id === key)?.text ?? '';
  return [
    {
      id: 'gender',
      title: msg`Gender`,
      key: sql`gender_id`,
      describe: (id) => ({ label: wordOf(genders, id), filter: { genderId: id } }),
    },
    {
      id: 'degree',
      title: msg`Degree`,
      key: sql`degree_id`,
      isOrdered: true,
      describe: (id) => ({ label: wordOf(degrees, id), filter: { degreeIds: [id] } }),
    },
    ageTrait(i18n),
    {
      id: 'city',
      title: msg`City`,
      key: sql`city_id`,
      describe: (id) => ({ label: cityOf(id)?.name ?? '', filter: { cityIds: [id] } }),
    },
  ];
}

async function traitSection(report: ReportScope, trait: Trait): Promise<ReportSection> {
  const { id, title, isOrdered, describe } = trait;
  const groups = await report.select<{ key: number | null; resumes: number }>(sql`
    select key, count(*)::int as resumes
    from (select ${trait.key} as key from resumes where ${inCohort(report)}) as cohort
    group by key order by key is null, ${isOrdered ? sql`key` : sql`resumes desc, key`}`);
  const unknown = { label: report.i18n._(msg`Not given`), filter: { lacks: [id] } };
  const rows = groups.map(({ key, resumes }) => ({
    id: key ?? 'unknown',
    resumes,
    ...(key === null ? unknown : describe(key)),
  }));
  const whole = sum(groups, 'resumes');
  return breakdown(report, rows, {
    id,
    title,
    description: msg`As the resumes received say.`,
    heading: title,
    columns: {
      resumes: {
        title: msg`Resumes`,
        isCharted: true,
        of: ({ resumes, filter }) => cohortCount(report, resumes, filter),
      },
      share: {
        title: msg`Share of all`,
        unit: 'percent',
        of: ({ resumes }) => percent(resumes, whole),
      },
    },
  });
}

export async function demographics(report: ReportScope): Promise<ReportSection[]> {
  const sections: ReportSection[] = [];
  for (const trait of traitsOf(report.i18n)) sections.push(await traitSection(report, trait));
  return sections;
}
