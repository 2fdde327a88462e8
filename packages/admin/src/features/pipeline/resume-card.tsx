import { useDraggable } from '@dnd-kit/core';
import { type CSS, IconButton, Menu, MenuItem, MenuSeparator, Tooltip } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ArchiveX, Ellipsis } from 'lucide-react';
import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { fullName, type MoveControlProps, MoveMenuItems } from '../resumes';
import { CardFace, CardFrame } from './card-face';
import { cardAround } from './use-card-focus';
import { useCardKeys } from './use-card-keys';

const menuButton: CSS = {
  position: 'absolute',
  insetBlockStart: '$1',
  insetInlineEnd: '$1',
  '@hover': { 'li:not(:hover, :focus-within) > &:not([aria-expanded="true"])': { opacity: 0 } },
};

export function ResumeCard({ resume, moves }: MoveControlProps): ReactElement {
  const { t } = useLingui();
  const refusal = moves.refusalOf(resume);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const onKeyDown = useCardKeys(resume, moves, () => setMenuOpen(!refusal));
  const { setNodeRef, listeners, isDragging } = useDraggable({
    id: resume.id,
    data: { resume },
    disabled: Boolean(refusal),
  });

  /** A press inside the card's menu reaches the card too, and must not lift it. */
  function lifting(name: 'onMouseDown' | 'onTouchStart'): (event: SyntheticEvent) => void {
    return (event) => cardAround(event.target) && listeners?.[name]?.(event);
  }

  const name = fullName(resume);
  const button = {
    size: 'sm',
    label: t`Actions for ${name}`,
    tooltip: false,
    icon: <Ellipsis />,
    css: menuButton,
  } as const;

  return (
    <CardFrame
      as="li"
      ref={setNodeRef}
      data-resume={resume.id}
      drag={isDragging ? 'source' : undefined}
      onMouseDown={lifting('onMouseDown')}
      onTouchStart={lifting('onTouchStart')}
      onKeyDown={onKeyDown}
    >
      <CardFace resume={resume} />
      {refusal ? (
        <Tooltip content={refusal}>
          <IconButton {...button} aria-disabled />
        </Tooltip>
      ) : (
        <Menu open={isMenuOpen} onOpenChange={setMenuOpen} trigger={<IconButton {...button} />}>
          <MoveMenuItems resume={resume} moves={moves} />
          <MenuSeparator />
          <MenuItem danger icon={<ArchiveX />} onSelect={() => moves.reject(resume)}>
            {t`Reject`}
          </MenuItem>
        </Menu>
      )}
    </CardFrame>
  );
}
