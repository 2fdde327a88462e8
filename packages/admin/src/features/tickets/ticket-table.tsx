import type { TicketRow } from '@jazb/core/contract/tickets';
import { optionText, ticketDepartments } from '@jazb/core/domain';
import { EmergencyBar, Inline, Table, Td, Text, TextLink, Th, Tr, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { compactRow } from '../../shared/catalogue';
import { TicketNumber, TicketStatusBadge } from './parts';

export interface TicketTableProps {
  tickets: TicketRow[];
  /** The page that shows one. */
  detailPath: string;
  showCompany?: boolean;
}

export function TicketTable({ tickets, detailPath, showCompany }: TicketTableProps): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();
  return (
    <Table stacked label={t`Tickets`}>
      <thead>
        <tr>
          <Th>{t`Subject`}</Th>
          <Th>{t`Status`}</Th>
          <Th>{t`Priority`}</Th>
          <Th>{t`Department`}</Th>
          <Th>{t`Last change`}</Th>
        </tr>
      </thead>
      <tbody>
        {tickets.map((ticket) => (
          <Tr key={ticket.id} css={compactRow}>
            <Td wrap>
              <div>
                <TextLink asChild css={{ fontWeight: '$medium', overflowWrap: 'anywhere' }}>
                  <Link to={`${detailPath}?ticketId=${ticket.id}`}>
                    <bdi>{ticket.subject}</bdi>
                  </Link>
                </TextLink>
                <Inline css={{ gap: '0 $3', color: '$textMuted', fontSize: '$xs' }}>
                  <Text>
                    <TicketNumber id={ticket.id} />
                  </Text>
                  {showCompany && <Text as="bdi">{ticket.company.name}</Text>}
                  <Text as="bdi">{ticket.authorName}</Text>
                </Inline>
              </div>
            </Td>
            <Td>
              <TicketStatusBadge status={ticket.status} />
            </Td>
            <Td>
              <EmergencyBar level={ticket.priority} />
            </Td>
            <Td hideBelow="sm">{optionText(ticketDepartments, ticket.department, i18n)}</Td>
            <Td>
              <time dateTime={ticket.updatedAt} title={format.dateTime(ticket.updatedAt)}>
                {format.relativeTime(ticket.updatedAt)}
              </time>
            </Td>
          </Tr>
        ))}
      </tbody>
    </Table>
  );
}
