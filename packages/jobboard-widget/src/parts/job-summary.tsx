/** @jsxImportSource preact */
import { cooperationTypes, optionText } from '@jazb/core/domain';
import { Icon, muted, placeName, style } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { JobRow } from '../board/api';
import { useBoard } from '../board/board-context';

const summary = style({
  display: 'flex',
  flexWrap: 'wrap',
  gap: '$1 $4',
  marginTop: '$1',
  span: { display: 'flex', alignItems: 'center', gap: 6 },
  b: {
    padding: '0 $2',
    borderRadius: '$md',
    background: '$accentSoft',
    color: '$accentText',
    fontWeight: 500,
  },
});

/** The line under a job's title. */
export function JobSummary({ job }: { job: JobRow }): VNode {
  const { say, i18n, locale } = useBoard();
  return (
    <p class={`${summary} ${muted}`}>
      <span>
        <Icon name="job" />
        {job.category.name}
      </span>
      <span>
        <Icon name="place" />
        {placeName(job, locale)}
      </span>
      <span>
        <Icon name="clock" />
        {optionText(cooperationTypes, job.cooperationTypeId, i18n)}
      </span>
      {job.isRemote && <b>{say(msg`Remote`)}</b>}
    </p>
  );
}
