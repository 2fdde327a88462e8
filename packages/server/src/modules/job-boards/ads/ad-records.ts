import { fold } from '@jazb/core';
import { jobCodeOf } from '@jazb/core/domain';
import { eq } from 'drizzle-orm';
import { one } from '../../../platform/database/queries';
import type { CompanyScope } from '../../../platform/database/scope';
import type { MemberScope } from '../../../platform/http/caller';
import { keyOf } from '../../../platform/reading/fields/words';
import { findOwned } from '../../company/owned-records';
import { findJobToEdit } from '../../jobs/job-access';
import { type AdRecord, boardAccounts, jobBindings } from '../tables';

type AdValues = Pick<AdRecord, 'accountId' | 'jobTitle' | 'code' | 'url'> & {
  id?: number;
  isExpired?: boolean;
};

export function hasCode(ad: AdRecord, code: string): boolean {
  return ad.code !== '' && jobCodeOf(ad.code) === jobCodeOf(code);
}

export function hasTitle(ad: AdRecord, title: string): boolean {
  return keyOf(ad.jobTitle) === keyOf(title);
}

/**
 * Whatever changes an account's ads or takes in its mail locks the account first, so that no mail
 * is left waiting for an ad that was being connected, and no ad is discovered twice.
 */
export async function lockAds(scope: CompanyScope, accountId: number): Promise<AdRecord[]> {
  await findOwned(scope, boardAccounts, accountId, { lock: true });
  return scope.db.select().from(jobBindings).where(eq(jobBindings.accountId, accountId));
}

/** A connected ad is changed only by those who may edit its job. */
export async function findAdToChange(scope: MemberScope, id: number): Promise<AdRecord> {
  const { accountId } = await findOwned(scope, jobBindings, id);
  await findOwned(scope, boardAccounts, accountId, { lock: true });
  const ad = await findOwned(scope, jobBindings, id);
  if (ad.jobId) await findJobToEdit(scope, ad.jobId);
  return ad;
}

export function storeAd({ db }: CompanyScope, { id, ...ad }: AdValues): Promise<AdRecord> {
  const values = { ...ad, searchText: fold(`${ad.jobTitle} ${jobCodeOf(ad.code)}`) };
  return one(
    id
      ? db.update(jobBindings).set(values).where(eq(jobBindings.id, id)).returning()
      : db.insert(jobBindings).values(values).returning(),
  );
}
