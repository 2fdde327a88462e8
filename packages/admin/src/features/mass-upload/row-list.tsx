import type { UploadRow } from '@jazb/core/contract/mass-upload';
import { Badge, bareButton, Stack, styled, Text, type Tone } from '@jazb/ui';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import {
  type KeyboardEvent,
  memo,
  type ReactElement,
  type SyntheticEvent,
  useEffect,
  useRef,
} from 'react';

const List = styled('ul', { margin: 0, padding: 0, overflowY: 'auto', listStyle: 'none' });

const Item = styled('button', {
  ...bareButton,
  display: 'flex',
  alignItems: 'center',
  gap: '$2',
  width: '100%',
  padding: '$2 $3',
  borderBlockEnd: '1px solid $border',
  textAlign: 'start',
  contentVisibility: 'auto',
  containIntrinsicSize: 'auto 44px',
  '&:hover': { backgroundColor: '$subtle' },
  '&[aria-current="true"]': { backgroundColor: '$accentSoft' },
  '&:focus-visible': { outline: '2px solid $focus', outlineOffset: -2 },
});

export function needsFixing({ isReady, status }: UploadRow): boolean {
  return !isReady && status !== 'waiting';
}

function markOf(row: UploadRow): [MessageDescriptor, Tone] {
  if (row.status === 'waiting') return [msg`Being read`, 'neutral'];
  if (row.isReady)
    return row.existingResumeId ? [msg`Has a resume`, 'info'] : [msg`Ready`, 'success'];
  if (row.repeatedRowId) return [msg`Same number`, 'warning'];
  return row.status === 'parsed' ? [msg`Incomplete`, 'warning'] : [msg`Not read`, 'danger'];
}

interface RowItemProps {
  row: UploadRow;
  isOpen: boolean;
  isTabStop: boolean;
}

// There may be 500, and the page renders at each keystroke and each step of the upload.
const RowItem = memo(({ row, isOpen, isTabStop }: RowItemProps) => {
  const { t, i18n } = useLingui();
  const [mark, tone] = markOf(row);
  const name = [row.firstName, row.lastName].join(' ').trim();
  return (
    <li>
      <Item type="button" value={row.id} aria-current={isOpen} tabIndex={isTabStop ? 0 : -1}>
        <Stack as="span" gap={0} grow>
          <Text truncate weight="medium" tone={name ? 'default' : 'muted'}>
            <bdi>{name || t`No name yet`}</bdi>
          </Text>
          <Text truncate size="xs" tone="muted">
            <bdi>{row.fileName}</bdi>
          </Text>
        </Stack>
        <Badge tone={tone}>{i18n._(mark)}</Badge>
      </Item>
    </li>
  );
});

function idAt({ target }: SyntheticEvent): number {
  return Number((target as Element).closest('button')?.value);
}

interface RowListProps {
  rows: UploadRow[];
  openId: number | undefined;
  onOpen: (id: number) => void;
}

/** One stop for the Tab key, however many rows it has. The arrow keys move within it. */
export function RowList({ rows, openId, onOpen }: RowListProps): ReactElement {
  const { t } = useLingui();
  const list = useRef<HTMLUListElement>(null);
  const tabStop = rows.find(({ id }) => id === openId) ?? rows[0];
  useEffect(() => {
    if (openId)
      list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [openId]);

  function step(event: KeyboardEvent): void {
    const offset = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const next = offset && rows[rows.findIndex(({ id }) => id === idAt(event)) + offset];
    if (!next) return;
    event.preventDefault();
    list.current?.querySelector<HTMLElement>(`[value="${next.id}"]`)?.focus();
    if (openId) onOpen(next.id);
  }

  return (
    <List
      ref={list}
      aria-label={t`Uploaded files`}
      onClick={(event) => idAt(event) && onOpen(idAt(event))}
      onKeyDown={step}
    >
      {rows.map((row) => (
        <RowItem key={row.id} row={row} isOpen={row.id === openId} isTabStop={row === tabStop} />
      ))}
    </List>
  );
}
