import { localiseDigits } from '@jazb/core';
import { countWaitingWork } from '@jazb/core/contract/operator-installation';
import {
  answerTicket,
  closeSupportTicket,
  getSupportFileLink,
  getSupportTicket,
  reopenSupportTicket,
} from '@jazb/core/contract/operator-tickets';
import { Ltr, TextLink, useLocale } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Loaded, NotFound, revalidate, useIdParam, useOperation } from '../../shared';
import { Conversation, conversationRefreshMs } from '../tickets';

const operations = {
  reply: answerTicket,
  close: closeSupportTicket,
  reopen: reopenSupportTicket,
  linkToFile: getSupportFileLink,
};

export function SupportTicketPage(): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const [id] = useIdParam('ticketId');
  const query = useOperation(getSupportTicket, id ? { id } : null, {
    refreshInterval: conversationRefreshMs,
  });
  if (!id) return <NotFound />;
  return (
    <Loaded query={query}>
      {({ contact: { email, mobile }, ...ticket }) => (
        <Conversation
          ticket={ticket}
          operations={operations}
          listPath="/operator/tickets"
          moreFacts={[
            {
              label: t`Company`,
              value: (
                <TextLink asChild>
                  <Link
                    to={`/operator/companies?${new URLSearchParams({ q: ticket.company.name })}`}
                  >
                    <bdi>{ticket.company.name}</bdi>
                  </Link>
                </TextLink>
              ),
            },
            { label: t`Email`, value: email && <Ltr>{email}</Ltr> },
            {
              label: t`Mobile number`,
              value: mobile && <Ltr>{localiseDigits(mobile, locale)}</Ltr>,
            },
          ]}
          onChanged={() => revalidate(getSupportTicket, countWaitingWork)}
        />
      )}
    </Loaded>
  );
}
