import * as api from '@jazb/core/contract/operator-auth';
import { eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import { operatorRoute, type Route, route } from '../../platform/http/route';
import { logIn, requirePassword } from '../auth/log-in';
import { hashPassword } from '../auth/passwords';
import { refreshSession } from '../auth/refresh-session';
import { endSession, endSessionsOf } from '../auth/sessions';
import { users } from '../members/tables';

export const routes: Route[] = [
  route(api.logInOperator, (context, input) => logIn(context, 'operator', input)),
  route(api.refreshOperatorTokens, (context, { refreshToken }) =>
    refreshSession(context, 'operator', refreshToken),
  ),
  operatorRoute(api.logOutOperator, (scope) => endSession(scope, scope.operator.sessionId)),
  route(api.getOperator, async ({ caller, settings }) => ({
    ...caller,
    isBillingOn: settings.isBillingOn,
  })),
  route(api.changeOperatorPassword, async ({ database, caller }, { currentPassword, password }) => {
    const isCaller = eq(users.id, caller.id);
    const user = await database.asSystem('accounts', ({ db }) =>
      one(db.select().from(users).where(isCaller)),
    );
    await requirePassword(database, user, currentPassword);
    const passwordHash = await hashPassword(password);
    await database.asSystem('accounts', async (scope) => {
      await scope.db.update(users).set({ passwordHash }).where(isCaller);
      await endSessionsOf(scope, caller.id, caller.sessionId);
    });
  }),
];
