import * as api from '@jazb/core/contract/forms';
import { memberRoute, type Route } from '../../platform/http/route';
import { forms } from './tables';

export const routes: Route[] = [
  memberRoute(api.listForms, async ({ db }) => ({
    data: await db.select().from(forms).orderBy(forms.id),
  })),
];
