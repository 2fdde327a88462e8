import * as api from '@jazb/core/contract/checklists';
import { memberRoute, type Route } from '../../platform/http/route';
import { changeRoutes } from '../catalogues/change-routes';
import { listEntries } from '../catalogues/entries';
import { checklists } from './tables';

export const routes: Route[] = [
  memberRoute(api.listChecklists, async (scope) => ({
    data: await listEntries(scope, checklists),
  })),
  ...changeRoutes(
    { create: api.createChecklist, update: api.updateChecklist, remove: api.deleteChecklist },
    checklists,
    'checklist',
  ),
];
