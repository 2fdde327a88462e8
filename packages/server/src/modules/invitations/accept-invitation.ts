import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type { TokenGrant } from '@jazb/core/contract/auth';
import type * as api from '@jazb/core/contract/invitations';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import { one } from '../../platform/database/queries';
import type { Scope } from '../../platform/database/scope';
import type { RequestContext } from '../../platform/http/route';
import { Refusal } from '../../platform/refusal';
import { digest } from '../../platform/secrets';
import { audit } from '../audit-log/audit';
import { type Contact, withFreeContact } from '../auth/accounts';
import { hashPassword } from '../auth/passwords';
import { startSession } from '../auth/sessions';
import { lockCompany } from '../company/lock-company';
import { findOwned } from '../company/owned-records';
import { companies } from '../company/tables';
import { imageUrl } from '../images/images';
import { fullName } from '../members/full-name';
import { users } from '../members/tables';
import { channelOf } from '../messages/channels';
import { memberCount } from '../plan-limits/usage';
import { keepWithinPlan } from '../plan-limits/within-plan';
import { roles } from '../roles/tables';
import { type Invitation, invitations } from './tables';

async function findLiveInvitation({ db }: Scope, token: string): Promise<Invitation> {
  const [invitation] = await db
    .select()
    .from(invitations)
    .where(eq(invitations.digest, digest(token)));
  if (!invitation)
    throw new Refusal(
      410,
      msg`This link is incomplete, or its invitation has been withdrawn or replaced by a newer one`,
    );
  if (invitation.acceptedAt) throw new Refusal(410, msg`This link has already been used`);
  if (invitation.expiresAt <= new Date()) {
    throw new Refusal(410, msg`This invitation has expired. Please ask for a new one.`);
  }
  return invitation;
}

function invitedContact({ username }: Invitation): Partial<Contact> {
  return channelOf(username) === 'email' ? { email: username } : { mobile: username };
}

export async function openInvitation(
  { database }: RequestContext,
  { token }: { token: string },
): Promise<OutputOf<typeof api.openInvitation>> {
  const invitation = await database.asSystem('accounts', (scope) =>
    findLiveInvitation(scope, token),
  );
  return database.asCompany(invitation.companyId, async (scope) => {
    const company = await one(scope.db.select().from(companies));
    return {
      companyName: company.name,
      companyLogo: imageUrl(company.logoKey),
      roleName: (await findOwned(scope, roles, invitation.roleId)).name,
      invitedByName: fullName(await findOwned(scope, users, invitation.invitedById)),
      email: null,
      mobile: null,
      ...invitedContact(invitation),
    };
  });
}

export async function acceptInvitation(
  context: RequestContext,
  { token, password, ...typed }: ParsedInputOf<typeof api.acceptInvitation>,
): Promise<TokenGrant> {
  const { database, ip } = context;
  const opened = await database.asSystem('accounts', (scope) => findLiveInvitation(scope, token));
  const person = { ...typed, ...invitedContact(opened) };
  const passwordHash = await hashPassword(password);

  const member = await withFreeContact(database, person, () =>
    database.asCompany(opened.companyId, async (scope) => {
      const { db } = scope;
      // Read again under the lock: it may have been used, or its role replaced, since.
      await lockCompany(scope);
      const { id, roleId, departmentId, post, personnelCode } = await findLiveInvitation(
        scope,
        token,
      );
      await db.update(invitations).set({ acceptedAt: now }).where(eq(invitations.id, id));
      const joined = await one(
        db
          .insert(users)
          .values({
            ...person,
            roleId,
            departmentId,
            post,
            personnelCode,
            passwordHash,
            type: 'employer',
          })
          .returning(),
      );
      // The plan may have shrunk since the invitation took its seat.
      await keepWithinPlan(scope, 'userCount', memberCount);
      await audit({ db, member: joined, ip }, 'joined', {
        to: (await findOwned(scope, roles, roleId)).name,
      });
      return joined;
    }),
  );
  return startSession(context, member);
}
