import type { Board } from '@jazb/core/contract/pipeline';
import { styled } from '@jazb/ui';
import { type ReactElement, useRef } from 'react';
import type { Moves } from '../resumes';
import { DragArea } from './drag-area';
import { ResumeCard } from './resume-card';
import { StepColumn } from './step-column';
import type { LiveBoard } from './use-board';
import { useCardFocus } from './use-card-focus';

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

interface StepColumnsProps {
  board: Board;
  pagingOf: LiveBoard['pagingOf'];
  moves: Moves;
}

export function StepColumns({ board, pagingOf, moves }: StepColumnsProps): ReactElement {
  const track = useRef<HTMLDivElement>(null);
  const keepFocus = useCardFocus();
  return (
    <DragArea track={track} moves={moves}>
      <Track ref={track} onFocus={keepFocus}>
        {board.steps.map((step) => (
          <StepColumn key={step.id} step={step} paging={pagingOf(step.id)}>
            {step.data.map((resume) => (
              <ResumeCard key={resume.id} resume={resume} moves={moves} />
            ))}
          </StepColumn>
        ))}
      </Track>
    </DragArea>
  );
}
