// A job pays once for our own board, from the wallet.
import { formatTomans } from '@jazb/core';
import { ownBoard, publishingFee } from '@jazb/core/domain';
import { toLocale } from '@jazb/core/i18n';
import { msg } from '@lingui/core/macro';
import { eq, type SQL, sql } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import type { MemberScope } from '../../platform/http/caller';
import { Refusal } from '../../platform/refusal';
import type { Settings } from '../../platform/settings';
import { addEntries, lockWallet } from '../wallet/ledger';
import { type Publication, publications } from './tables';

export function feeOf({ isBillingOn }: Settings, publisherId: number): number {
  return isBillingOn && publisherId === ownBoard.publisherId ? publishingFee : 0;
}

/** What a publication has paid and not had back, as a column of a query on publications. */
export const feeHeld: SQL<number> = sql`(select coalesce(-sum(amount), 0) from wallet_entries
  where publication_id = publications.id)`.mapWith(Number);

async function paidFor({ db }: CompanyScope, id: number): Promise<number> {
  return (await one(db.select({ feeHeld }).from(publications).where(eq(publications.id, id))))
    .feeHeld;
}

export async function takeFee(scope: MemberScope, { id, publisherId }: Publication): Promise<void> {
  const amount = feeOf(scope.settings, publisherId);
  if (amount === 0 || (await paidFor(scope, id)) > 0) return;
  const missing = amount - (await lockWallet(scope));
  if (missing > 0) {
    const locale = toLocale(scope.i18n.locale);
    const [fee, short] = [formatTomans(amount, locale), formatTomans(missing, locale)];
    const reason = msg`Publishing on Jazb's own board costs ${fee}, and the wallet is ${short} short. Charge it from the Financial menu.`;
    throw new Refusal(409, reason, {}, { missing });
  }
  await addEntries(scope, [{ kind: 'fee', amount: -amount, publicationId: id }]);
}

/** The caller holds the publication's lock. */
export async function returnFee(scope: CompanyScope, publicationId: number): Promise<void> {
  const amount = await paidFor(scope, publicationId);
  if (amount > 0) await addEntries(scope, [{ kind: 'feeRefund', amount, publicationId }]);
}
