import { msg } from '@lingui/core/macro';
import type { SQL } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { findOwned } from '../company/owned-records';
import { type ResumeRecord, resumes } from '../resumes/tables';
import { stateOf } from './guest-links';
import { type GuestLinkRecord, guestLinks } from './tables';

export interface GuestScope extends CompanyScope {
  link: GuestLinkRecord;
  resume: ResumeRecord;
}

/** Works in the company of the link that meets the condition, if that link is still open. */
export async function asGuest<Result>(
  { database }: Services,
  isTheLink: SQL,
  work: (scope: GuestScope) => Promise<Result>,
): Promise<Result> {
  const [link] = await database.asSystem('public', ({ db }) =>
    db.select().from(guestLinks).where(isTheLink),
  );
  if (!link) throw new Refusal(404, msg`This link is not valid. Check that it was copied whole.`);
  const state = stateOf(link);
  if (state === 'expired') throw new Refusal(410, msg`This link has expired`);
  if (state === 'revoked') throw new Refusal(410, msg`The company has withdrawn this link`);
  return database.asCompany(link.companyId, async (scope) =>
    work({ ...scope, link, resume: await findOwned(scope, resumes, link.resumeId) }),
  );
}
