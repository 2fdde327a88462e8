/** @jsxImportSource preact */
import { Button, Failure, muted, Notice, row, Skeleton, stack, title } from '@jazb/ui/embed';
import { msg, plural } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { JobFilters } from '../board/api';
import { useBoard } from '../board/board-context';
import { Logo, masthead } from '../parts/logo';
import { JobFilterBar } from './job-filters';
import { JobRows } from './job-rows';
import { useJobs } from './use-jobs';

export interface JobListProps {
  isHidden: boolean;
  /** Grows each time that the back button leads here. */
  returns: number;
  onOpen: (jobId: number) => void;
}

export function JobList({ isHidden, returns, onOpen }: JobListProps): VNode {
  const { options, say, emit } = useBoard();
  const preset: JobFilters = {
    categoryId: options.category,
    provinceId: options.province,
    cityId: options.city,
    cooperationTypeId: options.cooperationType,
    isRemote: options.remote || undefined,
  };
  const [chosen, setChosen] = useState<JobFilters>({ q: options.query });
  const { data: page, error, ...jobs } = useJobs({ ...preset, ...chosen });
  const view = useRef<HTMLDivElement>(null);
  const firstNewRow = useRef(0);
  const focusHeading = (): void => view.current?.querySelector('h2')?.focus();

  useEffect(() => {
    if (page && !isHidden) emit('jazb:ready');
  }, [page, isHidden]);
  // After a shared link or a reload, there is no opened row to go back to.
  useEffect(() => {
    if (returns > 0 && !view.current?.matches(':focus-within')) focusHeading();
  }, [returns]);
  useEffect(() => error && emit('jazb:error', { code: error.code }), [error]);
  useEffect(() => {
    if (firstNewRow.current) view.current?.querySelectorAll('a')[firstNewRow.current]?.focus();
    firstNewRow.current = 0;
  }, [page]);

  const failure = error && <Failure error={error} onRetry={jobs.reload} />;
  if (!page) return <div hidden={isHidden}>{failure ?? <Skeleton />}</div>;

  const { total, generalJobId } = page;
  const company = page.company?.name;
  const publisher = page.publisher?.name ?? '';
  const isNarrowed = Object.values(chosen).some(Boolean) || jobs.isStale;
  const clear = (): void => {
    setChosen({});
    focusHeading();
  };
  const showMore = (): void => {
    firstNewRow.current = page.data.length;
    jobs.loadMore();
  };

  return (
    <div class={stack} hidden={isHidden} ref={view}>
      <div class={masthead}>
        <Logo path={page.company?.logo} />
        <div>
          <h2 class={title} tabIndex={-1}>
            {say(company ? msg`Jobs at ${company}` : msg`Jobs on ${publisher}`)}
          </h2>
          <p class={muted} role="status">
            {total > 0 && say(msg`${plural(total, { one: '# open job', other: '# open jobs' })}`)}
          </p>
        </div>
      </div>
      {(total > 0 || isNarrowed) && (
        <JobFilterBar
          available={page.filters}
          preset={preset}
          chosen={chosen}
          onChange={(change) => setChosen((current) => ({ ...current, ...change }))}
        />
      )}
      {total > 0 && !(error && jobs.isStale) && (
        <JobRows jobs={page.data} isHidden={isHidden} isStale={jobs.isStale} onOpen={onOpen} />
      )}
      {failure}
      {!error && page.nextCursor && (
        <Button aria-disabled={jobs.isLoading} onClick={showMore}>
          {say(msg`Show more`)}
        </Button>
      )}
      {!error && total === 0 && isNarrowed && (
        <Notice icon="search" heading={say(msg`No job matches your search`)}>
          <Button onClick={clear}>{say(msg`Clear filters`)}</Button>
        </Notice>
      )}
      {!error && total === 0 && !isNarrowed && (
        <Notice
          icon="job"
          heading={say(msg`There are no open jobs right now`)}
          text={say(msg`Please look again soon.`)}
        />
      )}
      {generalJobId && (
        <div class={row}>
          <p class={muted}>{say(msg`No job that suits you?`)}</p>
          <Button onClick={() => onOpen(generalJobId)}>{say(msg`Send your resume anyway`)}</Button>
        </div>
      )}
    </div>
  );
}
