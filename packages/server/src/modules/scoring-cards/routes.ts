import * as api from '@jazb/core/contract/scoring-cards';
import { memberRoute, type Route } from '../../platform/http/route';
import { changeRoutes } from '../catalogues/change-routes';
import { findAllOwned } from '../company/owned-records';
import { competencies } from '../competencies/tables';
import { namedCards } from './named-cards';
import { scoringCards } from './tables';

export const routes: Route[] = [
  memberRoute(api.listScoringCards, async (scope) => {
    const cards = await namedCards(scope);
    return { data: cards.filter(({ deletedAt }) => !deletedAt) };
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
