import type { InvitationRow } from '@jazb/core/contract/invitations';
import { eq } from 'drizzle-orm';
import { newestFirst, type Page, type PageRequest } from '../../platform/database/paging';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { departmentNames } from '../departments/department-names';
import { memberNames } from '../members/member-names';
import { isWithinReach } from '../roles/reach';
import { roles } from '../roles/tables';
import { invitations } from './tables';

export async function listInvitations(
  scope: MemberScope,
  page: PageRequest,
): Promise<Page<Presentable<InvitationRow>>> {
  const { db, member } = scope;
  const pager = newestFirst<{ id: number; sentAt: Date }>(
    { time: invitations.sentAt, id: invitations.id },
    ({ sentAt }) => sentAt,
    page,
  );
  const rows = await db
    .select({ invitation: invitations, role: roles })
    .from(invitations)
    .innerJoin(roles, eq(roles.id, invitations.roleId))
    .where(pager.where)
    .orderBy(...pager.orderBy)
    .limit(pager.limit);
  const [nameOf, departmentOf] = [await memberNames(scope), await departmentNames(scope)];
  const presented = rows.map(({ invitation, role }) => ({
    ...invitation,
    role,
    department: departmentOf(invitation.departmentId),
    isRegistered: invitation.acceptedAt !== null,
    isExpired: !invitation.acceptedAt && invitation.expiresAt <= new Date(),
    isWithinReach: isWithinReach(role, member),
    invitedByName: nameOf(invitation.invitedById).name,
  }));
  return pager.toPage(presented, await db.$count(invitations));
}
