/** @jsxImportSource preact */
import { Icon, style } from '@jazb/ui/embed';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { JobRow } from '../board/api';
import { linkTo } from '../board/use-route';
import { JobSummary } from '../parts/job-summary';
import { Logo, masthead } from '../parts/logo';

const rows = style({
  display: 'grid',
  gap: '$2',
  padding: 0,
  listStyle: 'none',
  '&[aria-busy=true]': { opacity: 0.6 },
  a: {
    display: 'grid',
    gridTemplateColumns: '1fr auto',
    alignItems: 'center',
    gap: '$2',
    padding: '$3 $4',
    border: '1px solid $border',
    borderRadius: '$lg',
    color: 'inherit',
    textDecoration: 'none',
    '> svg': { color: '$accentText' },
    '@hover': { '&:hover': { borderColor: '$accentText' } },
  },
  h3: { fontSize: '$lg' },
});

export interface JobRowsProps {
  jobs: JobRow[];
  isHidden: boolean;
  isStale: boolean;
  onOpen: (jobId: number) => void;
}

export function JobRows({ jobs, isHidden, isStale, onOpen }: JobRowsProps): VNode {
  const left = useRef<{ link: HTMLElement; top: number } | null>(null);

  // Coming back puts the opened row where it was on the screen.
  useLayoutEffect(() => {
    if (isHidden || !left.current) return;
    const { link, top } = left.current;
    left.current = null;
    queueMicrotask(() => {
      link.focus();
      scrollBy(0, link.getBoundingClientRect().top - top);
    });
  }, [isHidden]);

  const open = (event: MouseEvent, jobId: number): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const link = event.currentTarget as HTMLElement;
    left.current = { link, top: link.getBoundingClientRect().top };
    onOpen(jobId);
  };

  return (
    <ul class={rows} aria-busy={isStale}>
      {jobs.map((job) => (
        <li key={job.id}>
          <a href={linkTo(job.id)} onClick={(event) => open(event, job.id)}>
            <div>
              <div class={masthead}>
                <Logo path={job.company?.logo} />
                <div>
                  <h3>
                    <bdi>{job.title}</bdi>
                  </h3>
                  {job.company && <bdi>{job.company.name}</bdi>}
                </div>
              </div>
              <JobSummary job={job} />
            </div>
            <Icon name="forward" />
          </a>
        </li>
      ))}
    </ul>
  );
}
