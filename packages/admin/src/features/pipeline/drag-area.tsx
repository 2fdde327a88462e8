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
import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { archiveStepId } from '@jazb/core/domain';
import { type ReactElement, type ReactNode, type RefObject, useState } from 'react';
import type { Moves } from '../resumes';
import { ArchiveTarget } from './archive-target';
import { CardFace, CardFrame } from './card-face';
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
  children: ReactNode;
}

export function DragArea({ track, moves, children }: DragAreaProps): ReactElement {
  // The resume as it was when lifted, so that a colleague's move meanwhile is not overwritten.
  const [lifted, setLifted] = useState<ResumeRow | null>(null);
  const sensors = useSensors(useSensor(MouseSensor, mouse), useSensor(TouchSensor, touch));
  useEdgeScroll(track, lifted !== null);

  function drop({ over }: DragEndEvent): void {
    setLifted(null);
    if (!lifted) return;
    const step = moves.steps.find(({ id }) => id === over?.id);
    if (step) moves.move(lifted, step);
    else if (over?.id === archiveStepId) moves.reject(lifted);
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
            <CardFace resume={lifted} />
          </CardFrame>
        )}
      </DragOverlay>
    </DndContext>
  );
}
