import * as api from '@jazb/core/contract/step-templates';
import { memberRoute, type Route } from '../../platform/http/route';
import { changeRoutes } from '../catalogues/change-routes';
import { listEntries } from '../catalogues/entries';
import { stepTemplates } from './tables';

export const routes: Route[] = [
  memberRoute(api.listStepTemplates, async (scope) => ({
    data: await listEntries(scope, stepTemplates),
  })),
  ...changeRoutes(
    {
      create: api.createStepTemplate,
      update: api.updateStepTemplate,
      remove: api.deleteStepTemplate,
    },
    stepTemplates,
    'stepTemplate',
  ),
];
