// Nobody can grant a right that they lack, nor touch a role or a person who holds one.
import { msg } from '@lingui/core/macro';
import { can, type Member, type MemberScope } from '../../platform/http/caller';
import { forbidden } from '../../platform/refusal';
import { findEntry } from '../catalogues/entries';
import { rightsOf } from './rights-of';
import { type Role, roles } from './tables';

type Rights = Pick<Role, 'isSenior' | 'rights'>;

export function isWithinReach(role: Rights, member: Member): boolean {
  return rightsOf(role).every((right) => can(member, right));
}

export function requireReach(role: Rights, member: Member): void {
  if (isWithinReach(role, member)) return;
  throw forbidden(msg`You cannot give or change a role that has rights which you lack`);
}

export async function findRoleWithinReach(scope: MemberScope, id: number): Promise<Role> {
  const role = await findEntry(scope, roles, id);
  requireReach(role, scope.member);
  return role;
}
