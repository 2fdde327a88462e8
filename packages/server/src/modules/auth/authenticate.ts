import { eq } from 'drizzle-orm';
import { keptQuery } from '../../platform/database/kept-query';
import type { Scope } from '../../platform/database/scope';
import type { Caller } from '../../platform/http/caller';
import type { Services } from '../../platform/services';
import type { Settings } from '../../platform/settings';
import { keyPrefix, sessionOfKey } from '../api-keys/key-session';
import { apiKeys } from '../api-keys/tables';
import { remainingDaysOf } from '../billing/subscription';
import { companies } from '../company/tables';
import { fullName } from '../members/full-name';
import { users } from '../members/tables';
import { rightsOf } from '../roles/rights-of';
import { roles } from '../roles/tables';
import { sessions } from './tables';

const holderOfSession = keptQuery(['sessionId'], (db, { sessionId }) =>
  db
    .select({
      user: {
        id: users.id,
        type: users.type,
        firstName: users.firstName,
        lastName: users.lastName,
      },
      role: { isSenior: roles.isSenior, rights: roles.rights },
      company: { id: companies.id, planEndsOn: companies.planEndsOn },
      keyRights: apiKeys.rights,
    })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .leftJoin(roles, eq(roles.id, users.roleId))
    .leftJoin(companies, eq(companies.id, users.companyId))
    .leftJoin(apiKeys, eq(apiKeys.sessionId, sessions.id))
    .where(eq(sessions.id, sessionId)),
);

/** Read afresh for every request, so that a logout or a change of role takes effect at once. */
export async function callerOfSession(
  { db }: Pick<Scope, 'db'>,
  settings: Settings,
  sessionId: number,
): Promise<Caller | null> {
  const [row] = await holderOfSession(db, { sessionId });
  if (!row) return null;

  const { user, role, company, keyRights } = row;
  if (user.type === 'jobseeker') return { type: 'jobseeker', id: user.id, sessionId };
  if (user.type === 'operator')
    return { type: 'operator', id: user.id, sessionId, name: user.firstName };
  if (!role || !company) return null;
  return {
    type: 'employer',
    id: user.id,
    sessionId,
    companyId: company.id,
    name: fullName(user),
    rights: rightsOf(role).filter((right) => keyRights?.some((each) => each === right) ?? true),
    isSenior: role.isSenior && !keyRights,
    isApiKey: Boolean(keyRights),
    remainingDays: remainingDaysOf(company.planEndsOn, settings),
  };
}

export async function authenticate(
  { signer, database, settings }: Services,
  token: string,
): Promise<Caller | null> {
  const [signedId] = signer.verify('access', token) ?? [];
  if (!signedId && !token.startsWith(keyPrefix)) return null;
  return database.findCaller(async (scope) => {
    const sessionId = signedId ?? (await sessionOfKey(scope, token));
    return sessionId ? callerOfSession(scope, settings, sessionId) : null;
  });
}
