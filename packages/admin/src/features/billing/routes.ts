import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const billingRoutes: RouteObject[] = [
  // It asks for no right, because every member lands here when the plan runs out.
  pageRoute({
    path: '/financial/plans',
    whenExpired: true,
    load: async () => (await import('./plans/plans-page')).PlansPage,
  }),
  pageRoute({
    path: '/financial/invoice',
    right: 'billing.view',
    whenExpired: true,
    load: async () => (await import('./invoices/invoices-page')).InvoicesPage,
  }),
  pageRoute({
    path: '/financial/invoice-detail',
    right: 'billing.view',
    whenExpired: true,
    load: async () => (await import('./invoices/invoice-page')).InvoicePage,
  }),
  pageRoute({
    path: '/financial/wallet-charge',
    right: 'billing.view',
    load: async () => (await import('./wallet/wallet-page')).WalletPage,
  }),
];
