import { msg } from '@lingui/core/macro';
import { Inbox, Megaphone, Network } from 'lucide-react';
import { createElement } from 'react';
import type { OperatorPage } from '../../shared';
import { WaitingBadge } from '../operator';

export const operatorPublishingPages: OperatorPage[] = [
  {
    path: 'requests',
    load: async () => (await import('./requests/requests-page')).RequestsPage,
    menu: {
      title: msg`Requests to publishers`,
      Icon: Inbox,
      Badge: () => createElement(WaitingBadge, { kinds: ['ads', 'internRequests'] }),
    },
  },
  {
    path: 'publishers',
    load: async () => (await import('./publishers/publishers-page')).PublishersPage,
    menu: { title: msg`Publishers`, Icon: Megaphone },
  },
  {
    path: 'job-boards',
    load: async () => (await import('./job-boards-page')).JobBoardsPage,
    menu: { title: msg`Job boards`, Icon: Network },
  },
];
