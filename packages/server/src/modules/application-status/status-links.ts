import { secondsFromNow } from '../../platform/database/columns';
import { inBatches } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { digest, newShortToken } from '../../platform/secrets';
import type { Settings } from '../../platform/settings';
import { statusLinks } from './tables';

export interface StatusLink {
  resumeId: number;
  tokenHash: string;
  url: string;
}

const lifetimeSeconds = 180 * 86_400;

/** It opens nothing until it is saved. */
export function newStatusLink({ publicUrl }: Settings, resumeId: number): StatusLink {
  const token = newShortToken();
  return { resumeId, tokenHash: digest(token), url: `${publicUrl}/s/${token}` };
}

export async function saveStatusLinks({ db }: CompanyScope, links: StatusLink[]): Promise<void> {
  const expiresAt = secondsFromNow(lifetimeSeconds);
  for (const batch of inBatches(links)) {
    await db
      .insert(statusLinks)
      .values(batch.map(({ resumeId, tokenHash }) => ({ resumeId, tokenHash, expiresAt })));
  }
}
