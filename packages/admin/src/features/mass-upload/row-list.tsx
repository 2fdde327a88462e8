import type { UploadRow } from '@jazb/core/contract/mass-upload';
import { Badge, bareButton, Stack, styled, Text, type Tone } from '@jazb/ui';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { type KeyboardEvent, type ReactElement, useEffect, useRef } from 'react';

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

interface RowListProps {
  rows: UploadRow[];
  openId: number | undefined;
  onOpen: (id: number) => void;
}

/** One stop for the Tab key, however many rows it has. The arrow keys move within it. */
export function RowList({ rows, openId, onOpen }: RowListProps): ReactElement {
  const { t, i18n } = useLingui();
  const list = useRef<HTMLUListElement>(null);
  const tabStop = rows.find(({ id }) => id === openId) ?? rows[0];
  useEffect(() => {
    if (openId)
      list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [openId]);

  function step(event: KeyboardEvent, index: number): void {
    const next = index + ({ ArrowDown: 1, ArrowUp: -1 }[event.key] ?? Number.NaN);
    if (!rows[next]) return;
    event.preventDefault();
    list.current?.querySelectorAll('button')[next]?.focus();
    if (openId) onOpen(rows[next].id);
  }

  return (
    <List ref={list} aria-label={t`Uploaded files`}>
      {rows.map((row, index) => {
        const [mark, tone] = markOf(row);
        const name = [row.firstName, row.lastName].join(' ').trim();
        return (
          <li key={row.id}>
            <Item
              type="button"
              aria-current={row.id === openId}
              tabIndex={row === tabStop ? 0 : -1}
              onClick={() => onOpen(row.id)}
              onKeyDown={(event) => step(event, index)}
            >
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
      })}
    </List>
  );
}
