/** @jsxImportSource preact */
import { jobFacts } from '@jazb/core/domain';
import { muted, style } from '@jazb/ui/embed';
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
  const { i18n } = useBoard();
  return (
    <dl class={grid}>
      {jobFacts(job, i18n).map(({ label, value }) => (
        <div key={label}>
          <dt class={muted}>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
