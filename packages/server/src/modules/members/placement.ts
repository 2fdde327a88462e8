import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import { conflict, forbidden } from '../../platform/refusal';
import { findEntry } from '../catalogues/entries';
import { lockCompany } from '../company/lock-company';
import { departments } from '../departments/tables';
import { findRoleWithinReach, isWithinReach } from '../roles/reach';
import type { Role } from '../roles/tables';
import { findMember, type MemberRecord } from './find-member';
import { users } from './tables';

/** Checks the role and department that someone is to be given, and returns the role. */
export async function checkPlacement(
  scope: MemberScope,
  { roleId, departmentId }: { roleId: number; departmentId: number | null },
): Promise<Role> {
  await lockCompany(scope);
  if (departmentId) await findEntry(scope, departments, departmentId);
  return findRoleWithinReach(scope, roleId);
}

export async function findMemberToChange(scope: MemberScope, id: number): Promise<MemberRecord> {
  await lockCompany(scope);
  const target = await findMember(scope, id);
  if (isWithinReach(target.role, scope.member)) return target;
  throw forbidden(msg`You cannot change a member who has rights which you lack`);
}

/** Call under the company's lock, or two senior users could demote each other at once. */
export async function refuseIfLastSenior(
  { db }: MemberScope,
  { role }: MemberRecord,
): Promise<void> {
  if (!role.isSenior || (await db.$count(users, eq(users.roleId, role.id))) > 1) return;
  throw conflict(
    msg`This is the company's last senior user. Make someone else a senior user first.`,
  );
}
