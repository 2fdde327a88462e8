import { randomInt } from 'node:crypto';
import { addDays, endOfTehranDay, tehranToday } from '@jazb/core';
import { builtInTest } from '@jazb/core/domain';
import { inBatches } from '../../platform/database/queries';
import type { Scope } from '../../platform/database/scope';
import { digest, newShortToken } from '../../platform/secrets';
import type { Settings } from '../../platform/settings';
import { type Sitting, sittingLinks, sittings } from './tables';

type Place = Pick<Sitting, 'testId' | 'resumeId'>;

export function deadlineAfter(days: number): Date {
  return endOfTehranDay(addDays(tehranToday(), days));
}

/** The short form, which redirects to the test's page. */
export function sittingUrl(
  { publicUrl }: Settings,
  { testId, resumeId }: Place,
  linkId: string,
): string {
  return builtInTest(testId)
    ? `${publicUrl}/pt/${linkId}/${resumeId}/${testId}`
    : `${publicUrl}/ct/${resumeId}/${testId}/${linkId}`;
}

export async function addSittings(
  { db }: Scope,
  given: Omit<typeof sittings.$inferInsert, 'seed'>[],
): Promise<Sitting[]> {
  const added: Sitting[] = [];
  for (const batch of inBatches(given)) {
    const values = batch.map((each) => ({ ...each, seed: randomInt(2 ** 31) }));
    added.push(...(await db.insert(sittings).values(values).returning()));
  }
  return added;
}

/** A new secret for each of these sittings, in their order. */
export async function addLinks(
  { db }: Scope,
  given: Pick<Sitting, 'id' | 'resumeId'>[],
): Promise<string[]> {
  const links = given.map(({ id, resumeId }) => ({
    sittingId: id,
    madeForId: resumeId,
    token: newShortToken(),
  }));
  for (const batch of inBatches(links)) {
    await db
      .insert(sittingLinks)
      .values(batch.map(({ token, ...link }) => ({ ...link, tokenHash: digest(token) })));
  }
  return links.map(({ token }) => token);
}
