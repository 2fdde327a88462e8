import { msg } from '@lingui/core/macro';
import { Building2, CreditCard, Gift, Landmark, Layers, TicketPercent } from 'lucide-react';
import type { OperatorPage } from '../../shared';

export const operatorBillingPages: OperatorPage[] = [
  {
    path: 'companies',
    menu: { title: msg`Companies`, Icon: Building2 },
    load: async () => (await import('./companies-page')).CompaniesPage,
  },
  {
    path: 'payments',
    menu: { title: msg`Payments`, Icon: CreditCard },
    needsBilling: true,
    load: async () => (await import('./payments-page')).PaymentsPage,
  },
  {
    path: 'grants',
    menu: { title: msg`Extensions and credits`, Icon: Gift },
    needsBilling: true,
    load: async () => (await import('./grants-page')).GrantsPage,
  },
  {
    path: 'plans',
    menu: { title: msg`Plans`, Icon: Layers },
    needsBilling: true,
    load: async () => (await import('./price-list-page')).PriceListPage,
  },
  {
    path: 'discount-codes',
    menu: { title: msg`Discount codes`, Icon: TicketPercent },
    needsBilling: true,
    load: async () => (await import('./discounts-page')).DiscountsPage,
  },
  {
    path: 'billing',
    menu: { title: msg`Billing settings`, Icon: Landmark },
    needsBilling: true,
    load: async () => (await import('./billing-settings-page')).BillingSettingsPage,
  },
];
