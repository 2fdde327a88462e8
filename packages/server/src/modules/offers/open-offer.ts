import { and, eq, inArray } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { type OfferRecord, offers } from './tables';

/** The resume's offer that is pending or accepted, if it has one. */
export async function openOfferOf(
  { db }: CompanyScope,
  resumeId: number,
): Promise<OfferRecord | undefined> {
  const [offer] = await db
    .select()
    .from(offers)
    .where(and(eq(offers.resumeId, resumeId), inArray(offers.status, ['pending', 'accepted'])));
  return offer;
}
