/** @jsxImportSource preact */
import { formatTomans } from '@jazb/core';
import { degrees, genders, militaryRequirements, optionText } from '@jazb/core/domain';
import { muted, style } from '@jazb/ui/embed';
import { msg, plural } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Job } from '../board/api';
import { useBoard } from '../board/board-context';

const grid = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(max(112px, 22%), 1fr))',
  gap: '$4',
  padding: '$4',
  borderRadius: '$lg',
  background: '$subtle',
  dd: { fontWeight: 500 },
  '&:empty': { display: 'none' },
});

export function JobFacts({ job }: { job: Job }): VNode {
  const { say, i18n, locale } = useBoard();
  const years = job.experienceYears;
  const facts = [
    [msg`Minimum salary`, job.minSalary && formatTomans(job.minSalary, locale)],
    [
      msg`Related experience`,
      years && say(msg`${plural(years, { one: '# year', other: '# years' })}`),
    ],
    [msg`Minimum degree`, optionText(degrees, job.minDegreeId, i18n)],
    [msg({ message: 'Subcategory', context: 'in a job ad' }), job.subcategory?.name],
    [msg`Work area`, job.workArea],
    [msg`Gender`, optionText(genders, job.genderId, i18n)],
    [msg`Military status`, optionText(militaryRequirements, job.militaryServiceStatusId, i18n)],
  ] as const;
  return (
    <dl class={grid}>
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label.id}>
            <dt class={muted}>{say(label)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
