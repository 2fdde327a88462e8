import { listMessages } from '@jazb/core/contract/messages';
import type { InputOf } from '@jazb/core/contract/operation';
import { Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useEffect } from 'react';
import { LoadedPages, usePagedOperation, useRecheck } from '../../shared';
import { MessageItem } from './message-item';

interface MessageListProps {
  filter: InputOf<typeof listMessages>;
  empty: ReactElement;
  /** When the resume that it is of last moved. */
  movedAt?: string;
}

export function MessageList({ filter, empty, movedAt }: MessageListProps): ReactElement {
  const { t } = useLingui();
  const pages = usePagedOperation(listMessages, filter, { refreshInterval: 20_000 });
  useRecheck(
    pages.query.mutate,
    pages.query.data?.data.some(({ status }) => status === 'queued'),
  );
  const { mutate } = pages.query;
  // What a move sends or cancels is done in the background, a moment after the move.
  useEffect(() => {
    const timers = movedAt ? [500, 3000].map((delay) => setTimeout(() => mutate(), delay)) : [];
    return () => timers.forEach(clearTimeout);
  }, [movedAt, mutate]);
  return (
    <LoadedPages pages={pages} empty={empty}>
      {(rows) => (
        <Stack as="ul" gap={2} aria-label={t`Messages`}>
          {rows.map((message) => (
            <MessageItem key={message.id} message={message} showsResume={!filter.resumeId} />
          ))}
        </Stack>
      )}
    </LoadedPages>
  );
}
