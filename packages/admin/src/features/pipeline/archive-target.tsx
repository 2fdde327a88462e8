import { useDroppable } from '@dnd-kit/core';
import { archiveStepId } from '@jazb/core/domain';
import { colorTransition, Row, styled } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ArchiveX } from 'lucide-react';
import type { ReactElement } from 'react';

const Zone = styled(Row, {
  position: 'fixed',
  zIndex: '$sticky',
  insetBlockEnd: '$6',
  insetInline: '$4',
  justifyContent: 'center',
  maxWidth: 420,
  height: 72,
  marginInline: 'auto',
  border: '1px dashed $dangerText',
  borderRadius: '$lg',
  backgroundColor: '$dangerSoft',
  boxShadow: '$md',
  color: '$dangerText',
  fontWeight: '$medium',
  transition: colorTransition,
  '&[data-over="true"]': { backgroundColor: '$danger', color: '$onSolid' },
});

/** Within reach during a drag, however far the board has scrolled. */
export function ArchiveTarget(): ReactElement {
  const { t } = useLingui();
  const { setNodeRef, isOver } = useDroppable({ id: archiveStepId });
  return (
    <Zone ref={setNodeRef} data-over={isOver}>
      <ArchiveX size={20} />
      {t`Drop here to reject and archive`}
    </Zone>
  );
}
