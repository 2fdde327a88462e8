import { listSupportTickets } from '@jazb/core/contract/operator-tickets';
import { EmptyState, LoadMore } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { LifeBuoy } from 'lucide-react';
import type { ReactElement } from 'react';
import { Loaded, Page, usePagedOperation } from '../../shared';
import { TicketFilters, TicketTable, useTicketFilter } from '../tickets';

export function SupportTicketsPage(): ReactElement {
  const { t } = useLingui();
  const filter = useTicketFilter();
  const isFiltered = Object.values(filter).some(Boolean);
  const { query, paging } = usePagedOperation(listSupportTickets, filter, {
    keepPreviousData: true,
    refreshInterval: 30_000,
  });
  return (
    <Page
      title={t`Tickets`}
      description={t`What companies have asked, with the latest change first.`}
    >
      <TicketFilters {...filter} />
      <Loaded query={query}>
        {({ data }) =>
          data.length > 0 ? (
            <div>
              <TicketTable showCompany tickets={data} detailPath="/operator/tickets/detail" />
              <LoadMore {...paging} />
            </div>
          ) : (
            <EmptyState
              tone="neutral"
              icon={<LifeBuoy />}
              title={isFiltered ? t`No ticket matches` : t`No tickets yet`}
            />
          )
        }
      </Loaded>
    </Page>
  );
}
