import { msg } from '@lingui/core/macro';
import { LifeBuoy } from 'lucide-react';
import { createElement } from 'react';
import type { OperatorPage } from '../../shared';
import { WaitingBadge } from '../operator';

export const operatorTicketPages: OperatorPage[] = [
  {
    path: 'tickets',
    load: async () => (await import('./support-tickets-page')).SupportTicketsPage,
    menu: {
      title: msg`Tickets`,
      Icon: LifeBuoy,
      Badge: () => createElement(WaitingBadge, { kinds: ['tickets'] }),
    },
  },
  {
    path: 'tickets/detail',
    load: async () => (await import('./support-ticket-page')).SupportTicketPage,
  },
];
