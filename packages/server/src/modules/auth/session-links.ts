// An <img> or a download sends no token, so it goes by a short-lived link that names a session.
import type { Access } from '@jazb/core/contract';
import { msg } from '@lingui/core/macro';
import { authorise } from '../../platform/http/authorise';
import type { Caller, Member } from '../../platform/http/caller';
import type { RequestContext } from '../../platform/http/route';
import { Refusal } from '../../platform/refusal';
import { callerOfSession } from './authenticate';

export const linkSeconds = 5 * 60;

export function linkExpired(): Refusal {
  return new Refusal(410, msg`This link has expired`);
}

export function signSessionLink(
  { signer, caller }: RequestContext<Caller>,
  purpose: string,
  id: number,
): string {
  return signer.sign(purpose, [id, caller.sessionId], linkSeconds);
}

/** Goes on as the link's caller, if they still pass the rule under which it was given. */
export async function followSessionLink<Who extends Caller = Member>(
  context: RequestContext,
  { purpose, token, access }: { purpose: string; token: string; access: Access },
): Promise<{ id: number; context: RequestContext<Who> }> {
  const { signer, database, settings } = context;
  const [id, sessionId] = signer.verify(purpose, token) ?? [];
  if (!id || !sessionId) throw linkExpired();
  const caller = await database.asSystem('accounts', (scope) =>
    callerOfSession(scope, settings, sessionId),
  );
  authorise(access, caller);
  return { id, context: { ...context, caller: caller as Who } };
}
