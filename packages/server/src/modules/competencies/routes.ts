import * as api from '@jazb/core/contract/competencies';
import { memberRoute, type Route } from '../../platform/http/route';
import { changeRoutes } from '../catalogues/change-routes';
import { listEntries } from '../catalogues/entries';
import { competencies } from './tables';

export const routes: Route[] = [
  memberRoute(api.listCompetencies, async (scope) => ({
    data: await listEntries(scope, competencies),
  })),
  ...changeRoutes(
    { create: api.createCompetency, update: api.updateCompetency, remove: api.deleteCompetency },
    competencies,
    'competency',
  ),
];
