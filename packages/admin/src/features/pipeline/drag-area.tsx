import {
  type Announcements,
  type CollisionDetection,
  DndContext,
  type DragEndEvent,
  DragOverlay,
  MouseSensor,
  TouchSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { moveResumes } from '@jazb/core/contract/bulk';
import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { archiveStepId } from '@jazb/core/domain';
import { Badge, Row } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, type ReactNode, type RefObject, useState } from 'react';
import { call, ignoreApiError } from '../../shared';
import { type Bulk, CardFace, CardFrame, CardName, useCountWords } from '../resume-list';
import type { Moves } from '../resumes';
import { ArchiveTarget } from './archive-target';
import { useEdgeScroll } from './use-edge-scroll';

const mouse = { activationConstraint: { distance: 6 } };
// A finger that moves sooner than this is scrolling.
const touch = { activationConstraint: { delay: 250, tolerance: 8 } };

// dnd-kit would speak English. The keyboard has its own way to move, and the result is announced.
const silence = (): undefined => undefined;
const announcements: Announcements = {
  onDragStart: silence,
  onDragOver: silence,
  onDragEnd: silence,
  onDragCancel: silence,
};
const accessibility = { announcements, screenReaderInstructions: { draggable: '' } };

/** What is really under the pointer: a column that has scrolled out of view takes no card. */
const underPointer: CollisionDetection = ({ pointerCoordinates: point, droppableContainers }) =>
  (point ? document.elementsFromPoint(point.x, point.y) : []).flatMap((element) =>
    droppableContainers.filter(({ node }) => node.current === element).map(({ id }) => ({ id })),
  );

interface DragAreaProps {
  /** The element that scrolls sideways. */
  track: RefObject<HTMLElement | null>;
  moves: Moves;
  bulk: Bulk;
  children: ReactNode;
}

export function DragArea({ track, moves, bulk, children }: DragAreaProps): ReactElement {
  const { t } = useLingui();
  const countWords = useCountWords();
  // The resume as it was when lifted, so that a colleague's move meanwhile is not overwritten.
  const [lifted, setLifted] = useState<ResumeRow | null>(null);
  const sensors = useSensors(useSensor(MouseSensor, mouse), useSensor(TouchSensor, touch));
  useEdgeScroll(track, lifted !== null);
  // A selected card carries the others with it.
  const carried = lifted && bulk.has(lifted) && bulk.target?.count !== 1 ? bulk.target : null;

  function drop({ over }: DragEndEvent): void {
    setLifted(null);
    if (!lifted) return;
    const step = moves.steps.find(({ id }) => id === over?.id);
    if (over?.id === archiveStepId) {
      if (carried) bulk.ask('reject');
      else moves.reject(lifted);
    } else if (step && !carried) moves.move(lifted, step);
    else if (step && carried && step.id !== lifted.stepId) {
      const to = step.name;
      call(moveResumes, { selection: carried.selection, newStepId: step.id }).then(
        (result) => bulk.report(result, (resumes) => t`Moved ${resumes} to “${to}”`),
        ignoreApiError,
      );
    }
  }

  return (
    <DndContext
      sensors={sensors}
      autoScroll={false}
      accessibility={accessibility}
      collisionDetection={underPointer}
      onDragStart={({ active }) => setLifted(active.data.current?.resume)}
      onDragEnd={drop}
      onDragCancel={() => setLifted(null)}
    >
      {children}
      {lifted && <ArchiveTarget />}
      <DragOverlay dropAnimation={null}>
        {lifted && (
          <CardFrame drag="lifted" inert>
            <Row>
              <CardName resume={lifted} />
              {carried && <Badge tone="accent">{countWords(carried.count)}</Badge>}
            </Row>
            <CardFace resume={lifted} />
          </CardFrame>
        )}
      </DragOverlay>
    </DndContext>
  );
}
