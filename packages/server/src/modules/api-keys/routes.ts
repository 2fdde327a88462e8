import * as api from '@jazb/core/contract/api-keys';
import { eq } from 'drizzle-orm';
import { memberRoute, type Route } from '../../platform/http/route';
import { audit } from '../audit-log/audit';
import { endSession } from '../auth/sessions';
import { sessions } from '../auth/tables';
import { findOwned } from '../company/owned-records';
import { memberNames } from '../members/member-names';
import { createApiKey } from './create-api-key';
import { apiKeys } from './tables';

export const routes: Route[] = [
  memberRoute(api.listApiKeys, async (scope) => {
    const nameOf = await memberNames(scope);
    const rows = await scope.db
      .select({ key: apiKeys, userId: sessions.userId, createdAt: sessions.createdAt })
      .from(apiKeys)
      .innerJoin(sessions, eq(sessions.id, apiKeys.sessionId))
      .orderBy(apiKeys.id);
    return {
      data: rows.map(({ key, userId, createdAt }) => ({
        ...key,
        createdAt,
        ownerName: nameOf(userId).name,
      })),
    };
  }),
  memberRoute(api.createApiKey, createApiKey),
  memberRoute(api.revokeApiKey, async (scope, { id }) => {
    const { sessionId, name } = await findOwned(scope, apiKeys, id);
    await endSession(scope, sessionId);
    await audit(scope, 'apiKeyRevoked', { name });
  }),
];
