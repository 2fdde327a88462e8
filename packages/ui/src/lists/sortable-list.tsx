import {
  closestCenter,
  DndContext,
  type Modifier,
  PointerSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { arrayMove, SortableContext, verticalListSortingStrategy } from '@dnd-kit/sortable';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { Stack } from '../layout/stack';
import { useNumberFormat } from '../provider/use-number-format';
import { VisuallyHidden } from '../text/text';
import { SortableRow } from './sortable-row';

const vertical: Modifier[] = [({ transform }) => ({ ...transform, x: 0 })];
const pointer = { activationConstraint: { distance: 4 } };

// dnd-kit would speak English. The list announces the result itself.
const silence = (): undefined => undefined;
const accessibility = {
  announcements: {
    onDragStart: silence,
    onDragOver: silence,
    onDragEnd: silence,
    onDragCancel: silence,
  },
  screenReaderInstructions: { draggable: '' },
};

export interface SortableListProps<Item extends { key: string }> {
  value: readonly Item[];
  onChange: (items: Item[]) => void;
  /** Names an item's handle, and the item when its move is announced. */
  nameOf: (item: Item, index: number) => string;
  renderItem: (item: Item, index: number) => ReactNode;
  'aria-label': string;
}

/** Rows that are reordered by dragging a handle, or by the up and down arrows on it. */
export function SortableList<Item extends { key: string }>({
  value,
  onChange,
  nameOf,
  renderItem,
  'aria-label': label,
}: SortableListProps<Item>): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const helpId = useId();
  const [announcement, setAnnouncement] = useState('');
  const sensors = useSensors(useSensor(PointerSensor, pointer));
  const keys = value.map(({ key }) => key);

  function move(from: number, to: number): void {
    const item = value[from];
    if (!item || !value[to] || from === to) return;
    onChange(arrayMove([...value], from, to));
    const name = nameOf(item, from);
    const position = format.number(to + 1);
    const count = format.number(value.length);
    setAnnouncement(t`${name} is now number ${position} of ${count}`);
  }

  return (
    <DndContext
      sensors={sensors}
      modifiers={vertical}
      collisionDetection={closestCenter}
      accessibility={accessibility}
      onDragEnd={({ active, over }) =>
        move(keys.indexOf(String(active.id)), keys.indexOf(String(over?.id)))
      }
    >
      <SortableContext items={keys} strategy={verticalListSortingStrategy}>
        <Stack as="ol" gap={1} aria-label={label}>
          {value.map((item, index) => (
            <SortableRow
              key={item.key}
              id={item.key}
              name={nameOf(item, index)}
              helpId={helpId}
              onStep={(offset) => move(index, index + offset)}
            >
              {renderItem(item, index)}
            </SortableRow>
          ))}
        </Stack>
      </SortableContext>
      <span id={helpId} hidden>{t`Drag it, or press the up and down arrow keys.`}</span>
      <VisuallyHidden aria-live="polite">{announcement}</VisuallyHidden>
    </DndContext>
  );
}
