import { listTickets } from '@jazb/core/contract/tickets';
import { Button, EmptyState } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { LifeBuoy, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { LoadedPages, Page, usePagedOperation } from '../../shared';
import { NewTicketDialog } from './new-ticket-dialog';
import { TicketFilters, useTicketFilter } from './ticket-filters';
import { TicketTable } from './ticket-table';

export function TicketsPage(): ReactElement {
  const { t } = useLingui();
  const [isWriting, setIsWriting] = useState(false);
  const filter = useTicketFilter();
  const isFiltered = Object.values(filter).some(Boolean);
  const pages = usePagedOperation(listTickets, filter, { keepPreviousData: true });

  return (
    <Page
      title={t`Support`}
      description={t`Ask us anything. You are told as soon as we answer.`}
      actions={
        <Button variant="primary" icon={<Plus />} onClick={() => setIsWriting(true)}>
          {t`New ticket`}
        </Button>
      }
    >
      {(isFiltered || pages.query.isLoading || Boolean(pages.query.data?.total)) && (
        <TicketFilters {...filter} />
      )}
      <LoadedPages
        pages={pages}
        empty={
          <EmptyState
            icon={<LifeBuoy />}
            title={isFiltered ? t`No ticket matches` : t`No tickets yet`}
            description={!isFiltered && t`If you have a question or a problem, open a ticket.`}
          />
        }
      >
        {(rows) => <TicketTable tickets={rows} detailPath="/ticket/detail" />}
      </LoadedPages>
      {isWriting && <NewTicketDialog onClose={() => setIsWriting(false)} />}
    </Page>
  );
}
