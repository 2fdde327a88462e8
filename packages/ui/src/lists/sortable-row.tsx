import { useSortable } from '@dnd-kit/sortable';
import { useLingui } from '@lingui/react/macro';
import { GripVertical } from 'lucide-react';
import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { Box } from '../layout/stack';
import { bareButton } from '../theme/mixins';
import { styled } from '../theme/stitches';

const Root = styled('li', {
  position: 'relative',
  display: 'flex',
  alignItems: 'flex-start',
  gap: '$1',
  paddingBlock: '$1',
  paddingInline: '$1 $2',
  border: '1px solid $border',
  borderRadius: '$md',
  backgroundColor: '$surface',
  '@reducedMotion': { transition: 'none !important' },
  variants: { lifted: { true: { zIndex: 1, borderColor: '$accentBorder', boxShadow: '$md' } } },
});

const Handle = styled('button', {
  ...bareButton,
  display: 'grid',
  flex: 'none',
  placeItems: 'center',
  width: 28,
  height: '$controlMd',
  borderRadius: '$sm',
  color: '$textFaint',
  cursor: 'grab',
  touchAction: 'none',
  scrollMarginBlock: 96,
  '&:hover': { color: '$text' },
  '&:active': { cursor: 'grabbing' },
});

const offsets: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

interface SortableRowProps {
  id: string;
  name: string;
  helpId: string;
  onStep: (offset: number) => void;
  children: ReactNode;
}

export function SortableRow({
  id,
  name,
  helpId,
  onStep,
  children,
}: SortableRowProps): ReactElement {
  const { t } = useLingui();
  const { setNodeRef, listeners, transform, transition, isDragging } = useSortable({ id });

  function step(event: KeyboardEvent<HTMLElement>): void {
    const offset = offsets[event.key];
    if (!offset) return;
    event.preventDefault();
    onStep(offset);
    const handle = event.currentTarget;
    requestAnimationFrame(() => handle.scrollIntoView({ block: 'nearest' }));
  }

  return (
    <Root
      ref={setNodeRef}
      lifted={isDragging}
      style={{ transform: transform ? `translateY(${transform.y}px)` : undefined, transition }}
    >
      <Handle
        type="button"
        aria-label={t`Reorder “${name}”`}
        aria-describedby={helpId}
        {...listeners}
        onKeyDown={step}
      >
        <GripVertical />
      </Handle>
      <Box grow>{children}</Box>
    </Root>
  );
}
