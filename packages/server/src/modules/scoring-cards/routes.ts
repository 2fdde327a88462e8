import * as api from '@jazb/core/contract/scoring-cards';
import { memberRoute, type Route } from '../../platform/http/route';
import { changeRoutes } from '../catalogues/change-routes';
import { listEntries } from '../catalogues/entries';
import { findAllOwned } from '../company/owned-records';
import { competencies } from '../competencies/tables';
import { scoringCards } from './tables';

export const routes: Route[] = [
  memberRoute(api.listScoringCards, async (scope) => {
    const everDefined = await scope.db.select().from(competencies);
    const nameOf = (id: number): string => everDefined.find((each) => each.id === id)?.name ?? '';
    const cards = await listEntries(scope, scoringCards);
    return {
      data: cards.map((card) => ({
        ...card,
        competencies: card.competencies.map((each) => ({
          ...each,
          name: nameOf(each.competencyId),
        })),
      })),
    };
  }),
  ...changeRoutes(
    { create: api.createScoringCard, update: api.updateScoringCard, remove: api.deleteScoringCard },
    scoringCards,
    'scoringCard',
    (scope, card) =>
      findAllOwned(
        scope,
        competencies,
        card.competencies.map(({ competencyId }) => competencyId),
      ),
  ),
];
