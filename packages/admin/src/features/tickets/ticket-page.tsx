import {
  closeTicket,
  getTicket,
  getTicketFileLink,
  reopenTicket,
  replyToTicket,
} from '@jazb/core/contract/tickets';
import type { ReactElement } from 'react';
import { Loaded, NotFound, useIdParam, useOperation } from '../../shared';
import { Conversation, conversationRefreshMs } from './conversation';

const operations = {
  reply: replyToTicket,
  close: closeTicket,
  reopen: reopenTicket,
  linkToFile: getTicketFileLink,
};

export function TicketPage(): ReactElement {
  const [id] = useIdParam('ticketId');
  const query = useOperation(getTicket, id ? { id } : null, {
    refreshInterval: conversationRefreshMs,
  });
  if (!id) return <NotFound />;
  return (
    <Loaded query={query}>
      {(ticket) => (
        <Conversation
          ticket={ticket}
          operations={operations}
          listPath="/ticket/index"
          onChanged={() => query.mutate()}
        />
      )}
    </Loaded>
  );
}
