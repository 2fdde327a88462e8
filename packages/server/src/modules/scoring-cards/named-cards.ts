import type { CardToFill } from '@jazb/core/contract/scores';
import type { CompanyScope } from '../../platform/database/scope';
import { competencies } from '../competencies/tables';
import { scoringCards } from './tables';

export type NamedCard = Omit<typeof scoringCards.$inferSelect, 'competencies'> & CardToFill;

/** Every card that the company has had, deleted ones too, with its competencies' names. */
export async function namedCards({ db }: CompanyScope): Promise<NamedCard[]> {
  const names = new Map((await db.select().from(competencies)).map(({ id, name }) => [id, name]));
  const cards = await db.select().from(scoringCards).orderBy(scoringCards.id);
  return cards.map((card) => ({
    ...card,
    competencies: card.competencies.map((each) => ({
      ...each,
      name: names.get(each.competencyId) ?? '',
    })),
  }));
}
