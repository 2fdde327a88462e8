import * as api from '@jazb/core/contract/step-templates';
import { memberRoute, type Route } from '../../platform/http/route';
import { changeRoutes } from '../catalogues/change-routes';
import { findEntry, listEntries } from '../catalogues/entries';
import { keepStepsWithinPlan } from '../plan-limits/within-plan';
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
    async (scope, { id, steps }) => {
      const before = id ? (await findEntry(scope, stepTemplates, id)).steps : [];
      await keepStepsWithinPlan(scope, steps.length, before.length);
    },
  ),
];
