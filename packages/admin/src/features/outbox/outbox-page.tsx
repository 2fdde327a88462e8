import { listOutbox } from '@jazb/core/contract/installation';
import { EmptyState, SearchInput, Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Navigate } from 'react-router';
import { LoadedPages, Page, PublicLayout, usePagedOperation, useSearchParam } from '../../shared';
import { OutboxMessage } from './outbox-message';

const pollEveryMs = 3000;

export function OutboxPage(): ReactElement {
  const { t } = useLingui();
  const [q, setQ] = useSearchParam('q');
  const pages = usePagedOperation(
    listOutbox,
    { q },
    { refreshInterval: pollEveryMs, keepPreviousData: true },
  );

  return (
    <PublicLayout size="md">
      <Page
        layout="narrow"
        title={t`Outbox`}
        description={t`Jazb is running in local mode, so SMS and email are shown here instead of being sent.`}
      >
        <SearchInput
          value={q ?? ''}
          onChange={setQ}
          aria-label={t`Search by recipient`}
          placeholder={t`Search by recipient`}
        />
        <LoadedPages
          pages={pages}
          notFound={<Navigate to="/404" replace />}
          empty={
            <EmptyState
              title={q ? t`No message to this recipient` : t`No messages yet`}
              description={t`New messages appear here by themselves.`}
            />
          }
        >
          {(rows) => (
            <Stack gap={3}>
              {rows.map((message) => (
                <OutboxMessage key={message.id} message={message} />
              ))}
            </Stack>
          )}
        </LoadedPages>
      </Page>
    </PublicLayout>
  );
}
