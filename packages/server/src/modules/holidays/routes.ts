import * as api from '@jazb/core/contract/holidays';
import { eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import { memberRoute, type Route } from '../../platform/http/route';
import { findOwned } from '../company/owned-records';
import { holidays } from './tables';

export const routes: Route[] = [
  memberRoute(api.listHolidays, async ({ db }) => ({
    data: await db.select().from(holidays).orderBy(holidays.date, holidays.id),
  })),
  memberRoute(api.createHoliday, ({ db }, details) =>
    one(db.insert(holidays).values(details).returning()),
  ),
  memberRoute(api.updateHoliday, async (scope, { id, ...details }) => {
    await findOwned(scope, holidays, id);
    await scope.db.update(holidays).set(details).where(eq(holidays.id, id));
  }),
  memberRoute(api.deleteHoliday, async (scope, { id }) => {
    await findOwned(scope, holidays, id);
    await scope.db.delete(holidays).where(eq(holidays.id, id));
  }),
];
