import { type GrantableRight, grantableRights, withPrerequisites } from '@jazb/core/access';
import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/roles';
import { limits } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import { and, eq, isNull } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import { conflict, invalid } from '../../platform/refusal';
import { audit } from '../audit-log/audit';
import { deleteEntry, isSameName, listEntries, saveEntry } from '../catalogues/entries';
import { lockCompany } from '../company/lock-company';
import { invitations } from '../invitations/tables';
import { refuseStrandingApprovals } from '../members/approver-duties';
import { type User, users } from '../members/tables';
import { findRoleWithinReach, requireReach } from './reach';
import { type Role, roles } from './tables';

export function grantedRightsOf(role: Role): GrantableRight[] {
  return grantableRights.filter((right) => role.isSenior || role.rights.includes(right));
}

function holdersOf({ db }: MemberScope, roleId: number): Promise<User[]> {
  return db.select().from(users).where(eq(users.roleId, roleId));
}

async function findRoleToChange(scope: MemberScope, id: number): Promise<Role> {
  await lockCompany(scope);
  const role = await findRoleWithinReach(scope, id);
  if (role.isSenior) throw conflict(msg`The senior role cannot be changed or deleted`);
  return role;
}

export async function saveRole(
  scope: MemberScope,
  input: ParsedInputOf<typeof api.createRole> & { id?: number },
): Promise<{ id: number }> {
  const before = input.id ? grantedRightsOf(await findRoleToChange(scope, input.id)) : [];
  const rights = withPrerequisites(input.rights);
  requireReach({ isSenior: false, rights }, scope.member);
  if (input.id)
    await refuseStrandingApprovals(scope, await holdersOf(scope, input.id), {
      before,
      after: rights,
    });
  const saved = await saveEntry(scope, roles, { ...input, rights });

  const given = rights.filter((right) => !before.includes(right));
  const taken = before.filter((right) => !rights.includes(right));
  if (given.length > 0) await audit(scope, 'rightsGiven', { name: input.name, rights: given });
  if (taken.length > 0) await audit(scope, 'rightsTaken', { name: input.name, rights: taken });
  return saved;
}

export async function copyRole(
  scope: MemberScope,
  { id }: { id: number },
): Promise<{ id: number }> {
  const role = await findRoleWithinReach(scope, id);
  const taken = await listEntries(scope, roles);
  let name = [...role.name].slice(0, limits.text / 2).join('');
  do {
    const title = name;
    name = scope.i18n._(msg`${title} (copy)`);
  } while (taken.some((other) => isSameName(other.name, name)));
  return saveRole(scope, { name, description: role.description, rights: grantedRightsOf(role) });
}

export async function deleteRole(
  scope: MemberScope,
  { id, replacementId }: ParsedInputOf<typeof api.deleteRole>,
): Promise<void> {
  const { db } = scope;
  const role = await findRoleToChange(scope, id);
  const replacement = replacementId && (await findRoleWithinReach(scope, replacementId));
  const isInvitedToIt = and(eq(invitations.roleId, id), isNull(invitations.acceptedAt));
  const holders =
    (await db.$count(users, eq(users.roleId, id))) + (await db.$count(invitations, isInvitedToIt));

  if (holders > 0) {
    if (!replacement || replacement.id === id) {
      throw invalid(
        { replacementId: msg`People have this role. Choose another role for them first.` },
        409,
      );
    }
    await refuseStrandingApprovals(scope, await holdersOf(scope, id), {
      before: grantedRightsOf(role),
      after: grantedRightsOf(replacement),
    });
    await db.update(users).set({ roleId: replacement.id }).where(eq(users.roleId, id));
    await db.update(invitations).set({ roleId: replacement.id }).where(isInvitedToIt);
    await audit(scope, 'roleReplaced', { from: role.name, to: replacement.name });
  }
  await deleteEntry(scope, roles, id, 'role');
}
