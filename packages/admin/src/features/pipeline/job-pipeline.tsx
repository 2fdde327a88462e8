import type { Board } from '@jazb/core/contract/pipeline';
import { archiveStepId } from '@jazb/core/domain';
import { Callout, Row, Skeleton } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { Loaded, Page, useIdParam, useSearchParam } from '../../shared';
import { NoMatches, ResumePanel, useMoves } from '../resumes';
import { Archive } from './archive';
import { columnsOf, resumesOf } from './board-columns';
import { BoardToolbar } from './board-toolbar';
import { FirstResume } from './first-resume';
import { JobActions } from './job-actions';
import { StepColumns } from './step-columns';
import { type LiveBoard, useBoard } from './use-board';

interface BoardProps {
  board: Board;
  pagingOf: LiveBoard['pagingOf'];
}

const placeholder = (
  <Row gap={3} align="start" css={{ overflow: 'hidden' }}>
    {[420, 300, 220, 140].map((height) => (
      <Skeleton key={height} width={272} height={height} css={{ flex: 'none' }} />
    ))}
  </Row>
);

export function JobPipeline({ jobId }: { jobId: number }): ReactElement {
  const { t } = useLingui();
  const [q] = useSearchParam('q');
  const { query, pagingOf } = useBoard(jobId, q);
  const job = query.data?.job;
  return (
    <Page layout="full" title={job?.title ?? t`Pipeline`} actions={<JobActions job={job} />}>
      {job?.isActive === false && (
        <Callout tone="warning">{t`This job is inactive and takes no new resumes.`}</Callout>
      )}
      <Loaded query={query} placeholder={placeholder}>
        {(board) => <BoardContent board={board} pagingOf={pagingOf} />}
      </Loaded>
    </Page>
  );
}

function BoardContent({ board, pagingOf }: BoardProps): ReactElement {
  const [q] = useSearchParam('q');
  const [resumeId] = useIdParam('resumeId');
  const showsArchive = useSearchParam('view')[0] === 'archive';
  const moves = useMoves(board.steps);
  const inCycle = board.steps.reduce((sum, { total }) => sum + total, 0);
  const shownCount = showsArchive ? board.archive.total : inCycle;

  function view(): ReactElement {
    if (q && shownCount === 0) return <NoMatches />;
    if (showsArchive) {
      return (
        <Archive resumes={board.archive.data} paging={pagingOf(archiveStepId)} moves={moves} />
      );
    }
    if (inCycle + board.archive.total === 0) return <FirstResume job={board.job} />;
    return <StepColumns board={board} pagingOf={pagingOf} moves={moves} />;
  }

  return (
    <>
      <BoardToolbar inCycle={inCycle} archived={board.archive.total} />
      {view()}
      {moves.dialog}
      {resumeId && <ColumnPanel resumeId={resumeId} board={board} pagingOf={pagingOf} />}
    </>
  );
}

/** Previous and next stay in the column that was opened, wherever its resumes are then sent. */
function ColumnPanel({
  resumeId,
  board,
  pagingOf,
}: BoardProps & { resumeId: number }): ReactElement {
  const [stepId] = useState(() => resumesOf(board).get(resumeId)?.stepId ?? 0);
  const rows = columnsOf(board).get(stepId)?.data ?? [];
  return <ResumePanel resumeId={resumeId} rows={rows} paging={pagingOf(stepId)} />;
}
