import { listSupportTickets } from '@jazb/core/contract/operator-tickets';
import { EmptyState } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { LifeBuoy } from 'lucide-react';
import type { ReactElement } from 'react';
import { LoadedPages, Page, usePagedOperation } from '../../shared';
import { TicketFilters, TicketTable, useTicketFilter } from '../tickets';

export function SupportTicketsPage(): ReactElement {
  const { t } = useLingui();
  const filter = useTicketFilter();
  const isFiltered = Object.values(filter).some(Boolean);
  const pages = usePagedOperation(listSupportTickets, filter, {
    keepPreviousData: true,
    refreshInterval: 30_000,
  });
  return (
    <Page
      title={t`Tickets`}
      description={t`What companies have asked, with the latest change first.`}
    >
      <TicketFilters {...filter} />
      <LoadedPages
        pages={pages}
        empty={
          <EmptyState
            tone="neutral"
            icon={<LifeBuoy />}
            title={isFiltered ? t`No ticket matches` : t`No tickets yet`}
          />
        }
      >
        {(rows) => <TicketTable showCompany tickets={rows} detailPath="/operator/tickets/detail" />}
      </LoadedPages>
    </Page>
  );
}
