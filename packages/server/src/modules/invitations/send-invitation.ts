import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/invitations';
import { msg } from '@lingui/core/macro';
import { and, eq, isNull } from 'drizzle-orm';
import { now, secondsFromNow } from '../../platform/database/columns';
import { one } from '../../platform/database/queries';
import type { Member, MemberScope } from '../../platform/http/caller';
import { asMember, type RequestContext } from '../../platform/http/route';
import { countAttempt } from '../../platform/rate-limits/rate-limit';
import { conflict, invalid } from '../../platform/refusal';
import { digest, newToken } from '../../platform/secrets';
import { audit } from '../audit-log/audit';
import { findAccount } from '../auth/accounts';
import { findOwned } from '../company/owned-records';
import { companies } from '../company/tables';
import { welcomeLinkSeconds, welcomesFromOneCompany } from '../members/add-member';
import { checkPlacement } from '../members/placement';
import { channelOf, hasChannel } from '../messages/channels';
import { sendMessages } from '../messages/send-message';
import { keepWithinPlan } from '../plan-limits/within-plan';
import { requireReach } from '../roles/reach';
import { roles } from '../roles/tables';
import { type Invitation, invitations } from './tables';

type Issued = OutputOf<typeof api.invite>;

const invitationsToOnePerson = { name: 'invitation', attempts: 5, perMinutes: 60 };

async function countInvitation(
  { database, caller }: RequestContext<Member>,
  username: string,
): Promise<void> {
  await countAttempt(database, invitationsToOnePerson, `${caller.companyId} ${username}`);
  await countAttempt(database, welcomesFromOneCompany, String(caller.companyId));
}

/** Gives the invitation a new link, and sends it where this server can. */
async function issue(
  scope: MemberScope,
  { id, username }: Pick<Invitation, 'id' | 'username'>,
): Promise<Issued> {
  const { db, member, settings, i18n } = scope;
  const token = newToken();
  await db
    .update(invitations)
    .set({ digest: digest(token), sentAt: now, expiresAt: secondsFromNow(welcomeLinkSeconds) })
    .where(eq(invitations.id, id));
  await keepWithinPlan(scope, 'userCount');

  const link = `${settings.publicUrl}/inv/${token}`;
  const isSent = hasChannel(settings, channelOf(username));
  if (isSent) {
    const [{ name: company }, { name }] = [await one(db.select().from(companies)), member];
    const message = {
      recipient: username,
      senderId: member.id,
      subject: i18n._(msg`Join the hiring team of ${company}`),
      text: i18n._(
        msg`${name} has invited you to the hiring team of ${company} in Jazb. Open this link within seven days:`,
      ),
      secret: link,
    };
    await sendMessages(scope, 'user', [message], i18n);
  }
  return { id, link, isSent };
}

export async function invite(
  context: RequestContext<Member>,
  input: ParsedInputOf<typeof api.invite>,
): Promise<Issued> {
  const { username } = input;
  await countInvitation(context, username);
  const account = await context.database.asSystem('accounts', (scope) =>
    findAccount(scope, 'employer', username),
  );

  return asMember(context, async (scope) => {
    const role = await checkPlacement(scope, input);
    if (account)
      throw invalid({ username: msg`This email or mobile number is already registered` }, 409);
    if (
      await scope.db.$count(
        invitations,
        and(eq(invitations.username, username), isNull(invitations.acceptedAt)),
      )
    ) {
      throw invalid(
        { username: msg`This person has already been invited. You can resend their invitation.` },
        409,
      );
    }
    const invitation = await one(
      scope.db
        .insert(invitations)
        .values({
          ...input,
          invitedById: scope.member.id,
          digest: digest(newToken()),
          expiresAt: now,
        })
        .returning(),
    );
    await audit(scope, 'invited', { name: username, to: role.name });
    return issue(scope, invitation);
  });
}

/** A new link is as good as the role, so it takes the same reach as inviting did. */
async function findInvitationToChange(scope: MemberScope, id: number): Promise<Invitation> {
  const invitation = await findOwned(scope, invitations, id, { lock: true });
  requireReach(await findOwned(scope, roles, invitation.roleId), scope.member);
  return invitation;
}

export async function resendInvitation(
  context: RequestContext<Member>,
  { id }: { id: number },
): Promise<Issued> {
  const { username } = await asMember(context, (scope) => findInvitationToChange(scope, id));
  await countInvitation(context, username);
  return asMember(context, async (scope) => {
    const invitation = await findInvitationToChange(scope, id);
    if (invitation.acceptedAt) throw conflict(msg`This invitation has already been accepted`);
    return issue(scope, invitation);
  });
}

export async function deleteInvitation(scope: MemberScope, { id }: { id: number }): Promise<void> {
  const { username } = await findInvitationToChange(scope, id);
  await scope.db.delete(invitations).where(eq(invitations.id, id));
  await audit(scope, 'deleted', { kind: 'invitation', name: username });
}
