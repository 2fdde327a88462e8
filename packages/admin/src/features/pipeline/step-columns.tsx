import type { Board } from '@jazb/core/contract/pipeline';
import { styled } from '@jazb/ui';
import { type ReactElement, useMemo, useRef, useState } from 'react';
import { useIdParam } from '../../shared';
import { BulkBar, CardList, ListPanel, NoMatches, useBulk, useCardFocus } from '../resume-list';
import { inCycleCount } from './board-columns';
import { ColumnMenu } from './column-menu';
import { DragArea } from './drag-area';
import { FirstResume } from './first-resume';
import type { JobViewProps } from './job-table';
import { ResumeCard } from './resume-card';
import { StepColumn } from './step-column';
import type { LiveBoard } from './use-board';

const Track = styled('div', {
  position: 'relative',
  display: 'flex',
  flex: 1,
  gap: '$2',
  minHeight: 240,
  marginInline: '-$4',
  paddingInline: '$4',
  overflowX: 'auto',
  overscrollBehaviorX: 'contain',
  scrollPaddingInline: '$4',
  '@md': { marginInline: '-$6', paddingInline: '$6', paddingBlockEnd: '$1' },
  '@phone': { scrollSnapType: 'x mandatory' },
});

const cardsInset = { padding: '0 6px 3px' };

type Paged = Pick<LiveBoard, 'pagingOf'>;

export function StepColumns({
  board,
  filters,
  filter,
  moves,
  pagingOf,
}: JobViewProps & Paged): ReactElement {
  const track = useRef<HTMLDivElement>(null);
  const keepFocus = useCardFocus();
  const [resumeId] = useIdParam('resumeId');
  const rows = useMemo(() => board.steps.flatMap(({ data }) => data), [board]);
  const total = inCycleCount(board);
  const stepTotals = new Map(board.steps.map((step) => [step.id, step.total]));
  const bulk = useBulk({ filter, rows, total, stepTotals }, { board });

  function columns(): ReactElement {
    if (filters.isFiltered && total === 0) return <NoMatches filters={filters} />;
    if (total + board.archive.total === 0) return <FirstResume job={board.job} />;
    return (
      <DragArea track={track} moves={moves} bulk={bulk}>
        <Track ref={track} {...keepFocus}>
          {board.steps.map((step) => (
            <StepColumn
              key={step.id}
              job={board.job}
              step={step}
              menu={
                <ColumnMenu board={board} step={step} isFiltered={filters.isFiltered} bulk={bulk} />
              }
            >
              {/* Another filter or order starts at the top. */}
              <CardList
                key={filters.query}
                rows={step.data}
                total={step.total}
                paging={pagingOf(step.id)}
                bulk={bulk}
                moves={moves}
                css={cardsInset}
              >
                {(resume) => (
                  <ResumeCard resume={resume} rows={step.data} moves={moves} bulk={bulk} />
                )}
              </CardList>
            </StepColumn>
          ))}
        </Track>
      </DragArea>
    );
  }

  return (
    <>
      {columns()}
      <BulkBar bulk={bulk} />
      {resumeId && <ColumnPanel resumeId={resumeId} board={board} pagingOf={pagingOf} />}
    </>
  );
}

/** Previous and next stay in the column that was opened, wherever its resumes are then sent. */
function ColumnPanel({
  resumeId,
  board: { steps },
  pagingOf,
}: Paged & { resumeId: number; board: Board }): ReactElement {
  const [stepId] = useState(
    () => steps.find(({ data }) => data.some(({ id }) => id === resumeId))?.id ?? 0,
  );
  const rows = steps.find(({ id }) => id === stepId)?.data ?? [];
  return <ListPanel resumeId={resumeId} rows={rows} paging={pagingOf(stepId)} />;
}
