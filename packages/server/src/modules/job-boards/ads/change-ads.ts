import { toLatinDigits } from '@jazb/core';
import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/job-bindings';
import { Problem } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import type { MemberScope } from '../../../platform/http/caller';
import { invalid } from '../../../platform/refusal';
import { findOwned } from '../../company/owned-records';
import { findJobToEdit } from '../../jobs/job-access';
import { adDomainsOf, domainOf, findBoard } from '../boards';
import { fileReadyMails } from '../inbox/file-mail';
import { type AdRecord, boardAccounts, boardMails, jobBindings } from '../tables';
import { isOnBoard, readAdAddress } from './ad-address';
import { findAdToChange, hasCode, hasTitle, lockAds, storeAd } from './ad-records';

interface Given {
  accountId: number;
  url: string | null;
  code: string | null;
}

/** The code as typed or else as the address has it, once both are known to be sound. */
async function codeFor(scope: MemberScope, given: Given, others: AdRecord[]): Promise<string> {
  const { accountId, url } = given;
  const { jobBoardId, senders } = await findOwned(scope, boardAccounts, accountId);
  const board = await findBoard(scope, jobBoardId);
  if (url && !isOnBoard(url, adDomainsOf(board, senders))) {
    const domain = domainOf(board);
    throw invalid({ url: new Problem((i18n) => i18n._(msg`This address is not on ${domain}`)) });
  }
  const typed = toLatinDigits(given.code ?? '').replace(/\/+$/, '');
  const code = typed || (url && readAdAddress(url)?.code);
  if (url && !code) throw invalid({ code: msg`The address shows no ad code, so enter it here` });
  if (code && others.some((ad) => hasCode(ad, code))) {
    throw invalid({ [typed ? 'code' : 'url']: msg`This ad is already in the list` }, 409);
  }
  return code || '';
}

export async function createAd(
  scope: MemberScope,
  given: ParsedInputOf<typeof api.createJobBinding>,
): Promise<{ id: number }> {
  const ads = await lockAds(scope, given.accountId);
  const code = await codeFor(scope, given, ads);
  // Mail may have made this ad known already, by its title alone.
  const known = ads.find((ad) => !ad.code && !ad.isExpired && hasTitle(ad, given.jobTitle));
  if (known) await findAdToChange(scope, known.id);
  return storeAd(scope, { ...given, code, id: known?.id });
}

export async function updateAd(
  scope: MemberScope,
  given: ParsedInputOf<typeof api.updateJobBinding>,
): Promise<void> {
  const { accountId } = await findAdToChange(scope, given.id);
  const others = (await lockAds(scope, accountId)).filter(({ id }) => id !== given.id);
  const code = await codeFor(scope, { ...given, accountId }, others);
  await storeAd(scope, { ...given, accountId, code });
}

export async function deleteAd(scope: MemberScope, { id }: { id: number }): Promise<void> {
  await findAdToChange(scope, id);
  await scope.db.update(boardMails).set({ bindingId: null }).where(eq(boardMails.bindingId, id));
  await scope.db.delete(jobBindings).where(eq(jobBindings.id, id));
}

export async function toggleAd(
  scope: MemberScope,
  { id, jobId }: ParsedInputOf<typeof api.toggleJobBinding>,
): Promise<{ added: number }> {
  await findAdToChange(scope, id);
  if (jobId) await findJobToEdit(scope, jobId);
  await scope.db.update(jobBindings).set({ jobId }).where(eq(jobBindings.id, id));
  const added = await fileReadyMails(scope, eq(boardMails.bindingId, id), {
    actorId: scope.member.id,
  });
  return { added };
}
