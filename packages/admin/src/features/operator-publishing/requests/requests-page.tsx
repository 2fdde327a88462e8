import {
  listAdsToReview,
  listInternRequestsToReview,
  listManagedPublishers,
} from '@jazb/core/contract/operator-publishing';
import { publicationStatuses, translateOptions } from '@jazb/core/domain';
import { EmptyState, Inline, Select, Stack, Tabs } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Inbox } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  LoadedPages,
  Page,
  type PagedQuery,
  useIdParam,
  useOperation,
  usePagedOperation,
  useSearchParam,
} from '../../../shared';
import { useWaitingWork } from '../../operator';
import { AdCard, InternCard } from './request-cards';

function Requests<Request extends { id: number }>({
  list: pages,
  Card,
}: {
  list: PagedQuery<Request>;
  Card: (props: { request: Request }) => ReactElement;
}): ReactElement {
  const { t } = useLingui();
  return (
    <LoadedPages
      pages={pages}
      empty={<EmptyState tone="neutral" icon={<Inbox />} title={t`No request has this status`} />}
    >
      {(rows) => (
        <Stack as="ul" gap={3} aria-label={t`Requests to publishers`}>
          {rows.map((request) => (
            <Card key={request.id} request={request} />
          ))}
        </Stack>
      )}
    </LoadedPages>
  );
}

export function RequestsPage(): ReactElement {
  const { t, i18n } = useLingui();
  const waiting = useWaitingWork();
  const [tab, setTab] = useSearchParam('tab');
  const [chosenStatus, setStatus] = useSearchParam('status');
  const [publisherId, setPublisherId] = useIdParam('publisherId');
  const status = publicationStatuses.find(({ id }) => id === chosenStatus)?.id ?? 'waiting';
  const isInterns = tab === 'interns';
  const filter = { status, publisherId };
  const ads = usePagedOperation(listAdsToReview, isInterns ? null : filter);
  const interns = usePagedOperation(listInternRequestsToReview, isInterns ? filter : null);
  const publishers = useOperation(listManagedPublishers, {}).data?.data ?? [];
  const select = { flex: '1 1 150px', '@md': { flex: '0 0 220px' } };

  return (
    <Page
      layout="narrow"
      title={t`Requests to publishers`}
      description={t`Whoever asked is told of your decision.`}
    >
      <Tabs
        value={isInterns ? 'interns' : 'ads'}
        onChange={setTab}
        items={[
          { id: 'ads', label: t`Job ads`, count: waiting?.ads || undefined },
          { id: 'interns', label: t`Intern requests`, count: waiting?.internRequests || undefined },
        ]}
      >
        <Stack>
          <Inline>
            <Select
              aria-label={t`Status`}
              options={translateOptions(publicationStatuses, i18n)}
              value={status}
              onChange={setStatus}
              css={select}
            />
            <Select
              clearable
              aria-label={t`Publisher`}
              placeholder={t`All publishers`}
              options={publishers.map(({ id, name }) => ({ id, text: name }))}
              value={publisherId}
              onChange={setPublisherId}
              css={select}
            />
          </Inline>
          {isInterns ? (
            <Requests list={interns} Card={InternCard} />
          ) : (
            <Requests list={ads} Card={AdCard} />
          )}
        </Stack>
      </Tabs>
    </Page>
  );
}
