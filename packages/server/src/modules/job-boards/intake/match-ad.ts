import { jobCodeOf } from '@jazb/core/domain';
import type { CompanyScope } from '../../../platform/database/scope';
import { hasCode, hasTitle, storeAd } from '../ads/ad-records';
import type { AdRecord } from '../tables';
import type { AdClues } from './ad-clues';

/** An ad that is posted again keeps its title, so the expired one gives way. */
function onlyOne(ads: AdRecord[]): AdRecord | null {
  const live = ads.filter(({ isExpired }) => !isExpired);
  const [ad = null, rival] = live.length > 0 ? live : ads;
  return rival ? null : ad;
}

/** The ad that a mail answers, which is added if it is new. In any doubt there is none. */
export async function matchAd(
  scope: CompanyScope,
  { accountId, ads }: { accountId: number; ads: AdRecord[] },
  { addresses, title, subjectParts }: AdClues,
): Promise<AdRecord | null> {
  const titles = title ? [title] : subjectParts;
  const named = ads.filter((ad) => titles.some((each) => hasTitle(ad, each)));
  const linked = ads.filter((ad) => addresses.some(({ code }) => hasCode(ad, code)));
  const [address, another] = addresses;

  if (!address) {
    if (named.length > 0 || !title) return onlyOne(named);
    return storeAd(scope, { accountId, jobTitle: title, code: '', url: null });
  }
  // A footer may link to the company's other ads, so the title has a say.
  if (another || (linked.length > 0 && named.length > 0)) {
    return onlyOne(linked.filter((ad) => named.includes(ad)));
  }
  if (linked[0]) return linked[0];

  const codeless = onlyOne(named.filter(({ code, isExpired }) => !code && !isExpired));
  // Never the subject, which may name a candidate and would outlast their erasure.
  const jobTitle = codeless?.jobTitle ?? title ?? named[0]?.jobTitle ?? jobCodeOf(address.code);
  return storeAd(scope, { id: codeless?.id, accountId, jobTitle, ...address });
}
