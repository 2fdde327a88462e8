import { addDays, formatDate, tehranToday, toTehranTime } from '@jazb/core';
import { toLocale } from '@jazb/core/i18n';
import { msg } from '@lingui/core/macro';
import { inArray } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { hourly, subscribe } from '../../platform/queue/task';
import type { Services } from '../../platform/services';
import { findOwned } from '../company/owned-records';
import { companies } from '../company/tables';
import { invoices } from '../invoices/tables';
import { listColleagues } from '../members/list-colleagues';
import { paymentReconciled } from '../payments/events';
import { payments } from '../payments/tables';
import { notifyMembers } from './notify-members';

/** The remaining days, today included, at which a company is warned. */
const warningDays = [7, 1];

/** A member may have chosen SMS, which must not wake them. */
const earliestTime = '09:00';

async function payerIdsOf(scope: CompanyScope): Promise<number[]> {
  const colleagues = await listColleagues(scope);
  return colleagues.filter(({ rights }) => rights.includes('billing.pay')).map(({ id }) => id);
}

export const announceLatePayment = subscribe(
  paymentReconciled,
  'announce-late-payment',
  ({ database }, { companyId, paymentId }) =>
    database.asCompany(companyId, async (scope) => {
      const { payerId, invoiceId } = await findOwned(scope, payments, paymentId);
      if (!invoiceId) return;
      const { type } = await findOwned(scope, invoices, invoiceId);
      const words =
        type === 'wallet'
          ? msg`The bank has confirmed your payment, and the wallet has been charged.`
          : msg`The bank has confirmed your payment, and your plan is active.`;
      await notifyMembers(scope, payerId ? [payerId] : await payerIdsOf(scope), {
        event: 'paymentConfirmed',
        occasion: `payment:${paymentId}`,
        url: `/financial/invoice?paymentId=${paymentId}`,
        text: (i18n) => i18n._(words),
      });
    }),
);

export async function warnOfEndingPlans({ database, settings }: Services): Promise<void> {
  if (!settings.isBillingOn) return;
  const today = tehranToday();
  const lastDays = warningDays.map((days) => addDays(today, days - 1));
  const ending = await database.asSystem('queue', ({ db }) =>
    db
      .select({ id: companies.id, endsOn: companies.planEndsOn })
      .from(companies)
      .where(inArray(companies.planEndsOn, lastDays)),
  );
  for (const { id, endsOn } of ending) {
    await database.asCompany(id, async (scope) =>
      notifyMembers(scope, await payerIdsOf(scope), {
        event: 'planEnding',
        occasion: `plan-ending:${endsOn}:${today}`,
        url: '/financial/plans',
        subject: (i18n) => i18n._(msg`The subscription is about to end`),
        text(i18n) {
          const endDate = formatDate(endsOn, toLocale(i18n.locale));
          return i18n._(
            msg`The last day of your subscription is ${endDate}. Renew it so that your team can go on working.`,
          );
        },
      }),
    );
  }
}

export const announceEndingPlans = hourly('announce-ending-plans', async (services) => {
  if (toTehranTime(new Date()).time >= earliestTime) await warnOfEndingPlans(services);
});
