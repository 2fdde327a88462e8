import { msg } from '@lingui/core/macro';
import { Activity, UserRoundPlus, Wrench } from 'lucide-react';
import { createElement } from 'react';
import type { OperatorPage } from '../../shared';
import { WaitingBadge } from '../operator';

export * from './maintenance-banner';

export const operatorInstallationPages: OperatorPage[] = [
  {
    path: 'pre-registrations',
    load: async () => (await import('./pre-registrations-page')).PreRegistrationsPage,
    menu: { title: msg`Pre-registrations`, Icon: UserRoundPlus },
  },
  {
    path: 'health',
    load: async () => (await import('./health-page')).HealthPage,
    menu: {
      title: msg`System health`,
      Icon: Activity,
      Badge: () => createElement(WaitingBadge, { kinds: ['failedTasks'], tone: 'danger' }),
    },
  },
  {
    path: 'maintenance',
    load: async () => (await import('./maintenance-switch-page')).MaintenanceSwitchPage,
    menu: { title: msg`Maintenance mode`, Icon: Wrench },
  },
];
