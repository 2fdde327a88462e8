import { listRequests } from '@jazb/core/contract/requests';
import { Button, EmptyState, Tabs } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { CheckCheck, ClipboardList } from 'lucide-react';
import type { ReactElement } from 'react';
import { Page, useOperation, usePagedOperation, useSearchParam } from '../../../shared';
import { NewRequestButton } from './new-request-button';
import { useRequestFilter } from './request-filters';
import { RequestList } from './request-list';

function AwaitingMe({ onShowAll }: { onShowAll: () => void }): ReactElement {
  const { t } = useLingui();
  const { q, requesterId, departmentId } = useRequestFilter();
  const filter = { q, requesterId, departmentId };
  const list = usePagedOperation(
    listRequests,
    { ...filter, awaitingMe: true },
    { keepPreviousData: true },
  );
  return (
    <RequestList
      {...list}
      label={t`Requests waiting for you`}
      filter={filter}
      empty={
        <EmptyState
          tone="success"
          icon={<CheckCheck />}
          title={t`No request is waiting for you`}
          action={<Button onClick={onShowAll}>{t`See all`}</Button>}
        />
      }
    />
  );
}

function AllRequests(): ReactElement {
  const { t } = useLingui();
  const filter = useRequestFilter();
  return (
    <RequestList
      {...usePagedOperation(
        listRequests,
        { ...filter, excludeMine: true },
        { keepPreviousData: true },
      )}
      label={t`Recruitment requests`}
      filter={filter}
      empty={
        <EmptyState
          icon={<ClipboardList />}
          title={t`No requests yet`}
          description={t`The requests that you may see or decide on appear here.`}
        />
      }
    />
  );
}

export function ColleaguesRequestsPage(): ReactElement {
  const { t } = useLingui();
  const [tab, setTab] = useSearchParam('tab');
  const count = useOperation(listRequests, { awaitingMe: true, perPage: 1 }).data?.awaitingMeCount;
  return (
    <Page title={t`Colleagues' requests`} actions={<NewRequestButton />}>
      <Tabs
        value={tab === 'all' ? 'all' : 'awaiting'}
        onChange={(id) => setTab(id === 'all' ? id : null)}
        items={[
          {
            id: 'awaiting',
            label: t`Waiting for you`,
            count,
            content: <AwaitingMe onShowAll={() => setTab('all')} />,
          },
          { id: 'all', label: t`All requests`, content: <AllRequests /> },
        ]}
      />
    </Page>
  );
}
