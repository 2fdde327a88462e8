import type * as support from '@jazb/core/contract/operator-tickets';
import type * as api from '@jazb/core/contract/tickets';
import { optionText, ticketDepartments } from '@jazb/core/domain';
import {
  Button,
  Card,
  type DescriptionItem,
  DescriptionList,
  EmergencyBar,
  Stack,
  useFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Check, RotateCcw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { call, ignoreApiError, Page, saveLink } from '../../shared';
import { MessageCard } from './message-card';
import { TicketNumber, TicketStatusBadge } from './parts';
import { ReplyForm, type ReplyFormProps } from './reply-form';

/** So that an answer appears while its reader waits. */
export const conversationRefreshMs = 20_000;

export interface ConversationProps {
  ticket: api.Ticket;
  /** A member's, or an operator's. */
  operations: {
    reply: ReplyFormProps['operation'];
    close: typeof api.closeTicket | typeof support.closeSupportTicket;
    reopen: typeof api.reopenTicket | typeof support.reopenSupportTicket;
    linkToFile: typeof api.getTicketFileLink | typeof support.getSupportFileLink;
  };
  listPath: string;
  moreFacts?: DescriptionItem[];
  onChanged: () => Promise<unknown>;
}

export function Conversation({
  ticket,
  operations,
  listPath,
  moreFacts = [],
  onChanged,
}: ConversationProps): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const [isSwitching, setIsSwitching] = useState(false);
  const { id, status } = ticket;
  const isClosed = status === 'closed';

  async function closeOrReopen(): Promise<void> {
    setIsSwitching(true);
    await call(isClosed ? operations.reopen : operations.close, { id }).then(
      onChanged,
      ignoreApiError,
    );
    setIsSwitching(false);
  }

  function download(fileId: number): void {
    call(operations.linkToFile, { id: fileId }).then(({ url }) => saveLink(url), ignoreApiError);
  }

  return (
    <Page
      layout="narrow"
      title={ticket.subject}
      back={{ to: listPath, label: t`Tickets` }}
      meta={<TicketStatusBadge status={status} />}
      description={<TicketNumber id={id} />}
      actions={
        <Button
          icon={isClosed ? <RotateCcw /> : <Check />}
          loading={isSwitching}
          onClick={closeOrReopen}
        >
          {isClosed ? t`Reopen the ticket` : t`Close the ticket`}
        </Button>
      }
    >
      <Card css={{ '@phone': { '& dl': { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' } } }}>
        <DescriptionList
          hideEmpty
          columns={3}
          items={[
            { label: t`Department`, value: optionText(ticketDepartments, ticket.department, i18n) },
            { label: t`Priority`, value: <EmergencyBar level={ticket.priority} /> },
            { label: t`Opened on`, value: format.date(ticket.createdAt) },
            ...moreFacts,
          ]}
        />
      </Card>
      <Stack as="ol" gap={3} aria-label={t`Conversation`}>
        {ticket.messages.map((message) => (
          <MessageCard key={message.id} message={message} onDownload={download} />
        ))}
      </Stack>
      <ReplyForm key={id} ticket={ticket} operation={operations.reply} onSent={onChanged} />
    </Page>
  );
}
