import { useDraggable } from '@dnd-kit/core';
import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { type CSS, IconButton, Menu, MenuItem, MenuSeparator, Row, Tooltip } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ArchiveX, Ellipsis, Tag, UserRoundCheck } from 'lucide-react';
import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { fullName } from '../../shared';
import {
  type Bulk,
  CardFace,
  CardFrame,
  CardName,
  cardAround,
  SelectBox,
  targetOf,
} from '../resume-list';
import { type MoveControlProps, MoveMenuItems } from '../resumes';
import { useCardKeys } from './use-card-keys';

const menuButton: CSS = {
  position: 'absolute',
  insetBlockStart: '$1',
  insetInlineEnd: '$1',
  '@hover': { 'li:not(:hover, :focus-within) &:not([aria-expanded="true"])': { opacity: 0 } },
};

interface ResumeCardProps extends MoveControlProps {
  /** Its column. */
  rows: ResumeRow[];
  bulk: Bulk;
}

export function ResumeCard({ resume, rows, moves, bulk }: ResumeCardProps): ReactElement {
  const { t } = useLingui();
  const refusal = moves.refusalOf(resume);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const isSelected = bulk.has(resume);
  const onKeyDown = useCardKeys(resume, moves, isSelected ? null : () => setMenuOpen(!refusal));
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
      ref={setNodeRef}
      selected={isSelected}
      drag={isDragging ? 'source' : undefined}
      onMouseDown={lifting('onMouseDown')}
      onTouchStart={lifting('onTouchStart')}
      onKeyDown={onKeyDown}
    >
      <Row css={{ paddingInlineEnd: '$5' }}>
        <SelectBox resume={resume} rows={rows} bulk={bulk} />
        <CardName resume={resume} />
      </Row>
      <CardFace resume={resume} />
      {refusal ? (
        <Tooltip content={refusal}>
          <IconButton {...button} aria-disabled />
        </Tooltip>
      ) : (
        <Menu open={isMenuOpen} onOpenChange={setMenuOpen} trigger={<IconButton {...button} />}>
          <MoveMenuItems resume={resume} moves={moves} />
          <MenuSeparator />
          <MenuItem icon={<Tag />} onSelect={() => bulk.ask('tag', targetOf([resume]))}>
            {t`Tags`}
          </MenuItem>
          <MenuItem
            icon={<UserRoundCheck />}
            onSelect={() => bulk.ask('assign', targetOf([resume]))}
          >
            {t`Assignee`}
          </MenuItem>
          <MenuItem danger icon={<ArchiveX />} onSelect={() => moves.reject(resume)}>
            {t`Reject`}
          </MenuItem>
        </Menu>
      )}
    </CardFrame>
  );
}
