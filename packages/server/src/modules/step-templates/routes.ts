import * as api from '@jazb/core/contract/step-templates';
import { memberRoute, type Route } from '../../platform/http/route';
import { stepTemplates } from './tables';

export const routes: Route[] = [
  memberRoute(api.listStepTemplates, async ({ db }) => ({
    data: await db.select().from(stepTemplates).orderBy(stepTemplates.id),
  })),
];
