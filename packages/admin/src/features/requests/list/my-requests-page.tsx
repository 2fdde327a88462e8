import { listRequests } from '@jazb/core/contract/requests';
import { Badge, EmptyState, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ClipboardList } from 'lucide-react';
import type { ReactElement } from 'react';
import { Page, usePagedOperation, useProfile } from '../../../shared';
import { NewRequestButton } from './new-request-button';
import { useRequestFilter } from './request-filters';
import { RequestList } from './request-list';

export function MyRequestsPage(): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const { q, status } = useRequestFilter();
  const requesterId = useProfile().user.userId;
  const list = usePagedOperation(
    listRequests,
    { q, status, requesterId },
    { keepPreviousData: true },
  );
  const { data } = list.query;
  return (
    <Page
      title={t`My requests`}
      meta={data && <Badge>{format.number(data.total)}</Badge>}
      actions={<NewRequestButton />}
    >
      <RequestList
        {...list}
        label={t`Recruitment requests`}
        filter={{ q, status }}
        empty={
          <EmptyState
            icon={<ClipboardList />}
            title={t`You have made no request yet`}
            description={t`When your team needs someone, make a request. Once it is confirmed, it can be published as a job.`}
          />
        }
      />
    </Page>
  );
}
