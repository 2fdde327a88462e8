import { listMessages } from '@jazb/core/contract/messages';
import type { InputOf } from '@jazb/core/contract/operation';
import { LoadMore, Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useEffect } from 'react';
import { Loaded, usePagedOperation, useRecheck } from '../../shared';
import { MessageItem } from './message-item';

interface MessageListProps {
  filter: InputOf<typeof listMessages>;
  empty: ReactElement;
  /** When the resume that it is of last moved. */
  movedAt?: string;
}

export function MessageList({ filter, empty, movedAt }: MessageListProps): ReactElement {
  const { t } = useLingui();
  const { query, paging } = usePagedOperation(listMessages, filter, { refreshInterval: 20_000 });
  useRecheck(
    query.mutate,
    query.data?.data.some(({ status }) => status === 'queued'),
  );
  const { mutate } = query;
  // What a move sends or cancels is done in the background, a moment after the move.
  useEffect(() => {
    const timers = movedAt ? [500, 3000].map((delay) => setTimeout(() => mutate(), delay)) : [];
    return () => timers.forEach(clearTimeout);
  }, [movedAt, mutate]);
  return (
    <Loaded query={query}>
      {({ data }) =>
        data.length === 0 ? (
          empty
        ) : (
          <div>
            <Stack as="ul" gap={2} aria-label={t`Messages`}>
              {data.map((message) => (
                <MessageItem key={message.id} message={message} showsResume={!filter.resumeId} />
              ))}
            </Stack>
            <LoadMore {...paging} />
          </div>
        )
      }
    </Loaded>
  );
}
