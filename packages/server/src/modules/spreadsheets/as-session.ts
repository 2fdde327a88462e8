import { setImmediate } from 'node:timers/promises';
import type { Access } from '@jazb/core/contract';
import type { I18n } from '@lingui/core';
import { authorise } from '../../platform/http/authorise';
import type { Member, MemberScope } from '../../platform/http/caller';
import type { Services } from '../../platform/services';
import { callerOfSession } from '../auth/authenticate';

/** Opens one transaction on a member's behalf. */
export type AsMember = <Value>(work: (scope: MemberScope) => Promise<Value>) => Promise<Value>;

/** For work that outlasts its request. Each transaction checks the session's access again. */
export function asSession(
  { database, settings }: Services,
  {
    sessionId,
    access,
    i18n,
    ip,
  }: { sessionId: number; access: Access; i18n: I18n; ip: string | null },
): AsMember {
  return async (work) => {
    // PGlite answers without a turn of the event loop, so batches would starve other requests.
    await setImmediate();
    const caller = await database.asSystem('accounts', (scope) =>
      callerOfSession(scope, settings, sessionId),
    );
    authorise(access, caller);
    const member = caller as Member;
    return database.asCompany(member.companyId, (scope) =>
      work({ ...scope, member, i18n, settings, ip }),
    );
  };
}
