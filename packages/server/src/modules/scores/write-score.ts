import { weightedScore } from '@jazb/core/domain';
import { and, eq } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { notFound } from '../../platform/refusal';
import type { NamedCard } from '../scoring-cards/named-cards';
import { scores } from './tables';

type Reviewer = { reviewerId: number } | { guestLinkId: number };

export interface Marks {
  items: { competencyId: number; score: number }[];
  description: string | null;
}

/** Replaces this reviewer's score on the card. Call it under the job's lock. */
export async function writeScore(
  { db }: CompanyScope,
  { resumeId, card, reviewer }: { resumeId: number; card: NamedCard; reviewer: Reviewer },
  { items: given, description }: Marks,
): Promise<void> {
  const items = card.competencies.flatMap((competency) => {
    const mark = given.find(({ competencyId }) => competencyId === competency.competencyId);
    return mark ? { ...competency, score: mark.score } : [];
  });
  if (items.length < given.length) throw notFound();

  const isTheirs =
    'reviewerId' in reviewer
      ? eq(scores.reviewerId, reviewer.reviewerId)
      : eq(scores.guestLinkId, reviewer.guestLinkId);
  await db
    .delete(scores)
    .where(and(eq(scores.resumeId, resumeId), eq(scores.cardId, card.id), isTheirs));
  await db.insert(scores).values({
    ...reviewer,
    resumeId,
    cardId: card.id,
    items,
    description,
    total: weightedScore(items),
  });
}
