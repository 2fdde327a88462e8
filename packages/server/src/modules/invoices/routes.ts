import * as api from '@jazb/core/contract/invoices';
import { eq } from 'drizzle-orm';
import { newestFirst } from '../../platform/database/paging';
import { one } from '../../platform/database/queries';
import { memberRoute, type Route } from '../../platform/http/route';
import { sellerOf } from '../billing/billing-settings';
import { findOwned } from '../company/owned-records';
import { payments } from '../payments/tables';
import { type Invoice, invoices } from './tables';

export const routes: Route[] = [
  memberRoute(api.listInvoices, async ({ db }, page) => {
    const { where, orderBy, limit, toPage } = newestFirst<Invoice>(
      { time: invoices.createdAt, id: invoices.id },
      ({ createdAt }) => createdAt,
      page,
    );
    const rows = await db
      .select()
      .from(invoices)
      .where(where)
      .orderBy(...orderBy)
      .limit(limit);
    return toPage(rows, await db.$count(invoices));
  }),
  memberRoute(api.getInvoice, async (scope, { id }) => {
    const invoice = await findOwned(scope, invoices, id);
    return {
      ...invoice,
      // It may have been issued before the operator had named the seller.
      seller: invoice.seller ?? (await sellerOf(scope)),
      payment: await one(scope.db.select().from(payments).where(eq(payments.invoiceId, id))),
    };
  }),
];
