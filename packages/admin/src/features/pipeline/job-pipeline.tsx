import { Row, Skeleton } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Loaded, Page } from '../../shared';
import { type FilterKey, NoMatches, useFilters } from '../resume-list';
import { useMoves } from '../resumes';
import { BoardToolbar } from './board-toolbar';
import { FilledBanner, HiredCount } from './headcount';
import { InactiveBanner } from './inactive-banner';
import { JobActions } from './job-actions';
import { ArchiveTable, JobTable, type JobViewProps } from './job-table';
import { StepColumns } from './step-columns';
import { type LiveBoard, useBoard } from './use-board';
import { useDisplay } from './use-display';

const placeholder = (
  <Row gap={3} align="start" css={{ overflow: 'hidden' }}>
    {[420, 300, 220, 140].map((height) => (
      <Skeleton key={height} width={272} height={height} css={{ flex: 'none' }} />
    ))}
  </Row>
);

const fixedByThePage: FilterKey[] = [
  'jobId',
  'departmentId',
  'withoutPool',
  'stepKinds',
  'isArchived',
];

export function JobPipeline({ jobId }: { jobId: number }): ReactElement {
  const { t } = useLingui();
  const display = useDisplay();
  const filters = useFilters({
    omit: display === 'table' ? fixedByThePage : [...fixedByThePage, 'stepId'],
  });
  const filter = { ...filters.filter, jobId, isArchived: display === 'archive' };
  const { query, pagingOf } = useBoard(jobId, filters);
  const job = query.data?.job;
  return (
    <Page
      layout="full"
      title={job?.title ?? t`Pipeline`}
      meta={job && <HiredCount job={job} />}
      actions={<JobActions job={job} filter={filter} />}
    >
      {job?.isActive === false && <InactiveBanner job={job} />}
      {job && <FilledBanner job={job} />}
      <Loaded
        query={query}
        placeholder={placeholder}
        notFound={filters.isFiltered ? <NoMatches filters={filters} isGone /> : undefined}
      >
        {(board) => <JobView board={board} filters={filters} filter={filter} pagingOf={pagingOf} />}
      </Loaded>
    </Page>
  );
}

function JobView({
  pagingOf,
  ...props
}: Omit<JobViewProps, 'moves'> & Pick<LiveBoard, 'pagingOf'>): ReactElement {
  const display = useDisplay();
  const moves = useMoves(props.board.steps);
  return (
    <>
      <BoardToolbar board={props.board} filters={props.filters} />
      {display === 'board' && <StepColumns {...props} moves={moves} pagingOf={pagingOf} />}
      {display === 'table' && <JobTable {...props} moves={moves} />}
      {display === 'archive' && <ArchiveTable {...props} moves={moves} />}
      {moves.dialog}
    </>
  );
}
