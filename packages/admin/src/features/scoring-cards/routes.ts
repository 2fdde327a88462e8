import type { RouteObject } from 'react-router';
import { pageRoute } from '../../shared';

export const scoringCardRoutes: RouteObject[] = [
  pageRoute({
    path: '/setting/scoring-card',
    planLimits: ['scoringCardCount'],
    right: 'catalogues.manage',
    load: async () => (await import('./scoring-cards-page')).ScoringCardsPage,
  }),
  pageRoute({
    path: '/setting/create-edit-scoring-card',
    right: 'catalogues.manage',
    load: async () => (await import('./scoring-card-page')).ScoringCardPage,
  }),
];
