import { lowBalanceParts } from '@jazb/core/domain';
import { desc, eq, sql } from 'drizzle-orm';
import { inBatches } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import type { DomainEvent } from '../../platform/queue/task-name';
import { smsPartPriceOf } from '../billing/billing-settings';
import { walletEntries } from './tables';

type NewEntry = Pick<
  typeof walletEntries.$inferInsert,
  'kind' | 'amount' | 'messageId' | 'invoiceId' | 'publicationId'
>;

export const walletRanLow: DomainEvent<{ companyId: number }> = { name: 'wallet.low' };

const startingParts = 500;
const walletLock = 1;

export function isLow(balance: number, smsPartPrice: number): boolean {
  return balance < lowBalanceParts * smsPartPrice;
}

export async function balanceOf({ db }: CompanyScope): Promise<number> {
  const [latest] = await db
    .select({ balance: walletEntries.balance })
    .from(walletEntries)
    .orderBy(desc(walletEntries.id))
    .limit(1);
  return latest?.balance ?? 0;
}

/** The balance, which nobody else can then change before this transaction ends. */
export async function lockWallet(scope: CompanyScope): Promise<number> {
  await scope.db.execute(sql`select pg_advisory_xact_lock(${walletLock}, ${scope.companyId})`);
  return balanceOf(scope);
}

export async function addEntries(scope: CompanyScope, entries: NewEntry[]): Promise<void> {
  const before = await lockWallet(scope);
  let balance = before;
  const rows = entries.map((entry) => {
    balance += entry.amount;
    return { ...entry, balance };
  });
  for (const batch of inBatches(rows)) await scope.db.insert(walletEntries).values(batch);
  const price = await smsPartPriceOf(scope);
  if (isLow(balance, price) && !isLow(before, price)) {
    await scope.emit(walletRanLow, { companyId: scope.companyId });
  }
}

/** Gives back what was reserved for a message, once however often it is asked. */
export async function refund(scope: CompanyScope, messageId: number): Promise<void> {
  await lockWallet(scope);
  const [reserved, refunded] = await scope.db
    .select()
    .from(walletEntries)
    .where(eq(walletEntries.messageId, messageId));
  if (!reserved || refunded) return;
  await addEntries(scope, [{ kind: 'refund', amount: -reserved.amount, messageId }]);
}

export async function giveStartingCredit(scope: CompanyScope): Promise<void> {
  const amount = startingParts * (await smsPartPriceOf(scope));
  await addEntries(scope, [{ kind: 'gift', amount }]);
}
