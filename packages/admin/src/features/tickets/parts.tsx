import { localiseDigits } from '@jazb/core';
import { optionText, type TicketStatus, ticketStatuses } from '@jazb/core/domain';
import { Badge, type Tone, useLocale } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';

const tones: Record<TicketStatus, Tone> = {
  waiting: 'warning',
  answered: 'success',
  closed: 'neutral',
};

export function TicketStatusBadge({ status }: { status: TicketStatus }): ReactElement {
  const { i18n } = useLingui();
  return (
    <Badge dot tone={tones[status]}>
      {optionText(ticketStatuses, status, i18n)}
    </Badge>
  );
}

export function TicketNumber({ id }: { id: number }): ReactElement {
  const { t } = useLingui();
  const number = localiseDigits(String(id), useLocale());
  return <>{t`Ticket ${number}`}</>;
}
