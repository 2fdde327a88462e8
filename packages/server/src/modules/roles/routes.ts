import * as api from '@jazb/core/contract/roles';
import { isNull } from 'drizzle-orm';
import { memberRoute, type Route } from '../../platform/http/route';
import { listEntries } from '../catalogues/entries';
import { countPer } from '../company/owned-records';
import { invitations } from '../invitations/tables';
import { users } from '../members/tables';
import { copyRole, deleteRole, grantedRightsOf, saveRole } from './change-roles';
import { isWithinReach } from './reach';
import { roles } from './tables';

export const routes: Route[] = [
  memberRoute(api.listRoles, async (scope) => {
    const memberCountOf = await countPer(scope, users.roleId);
    const invitationCountOf = await countPer(
      scope,
      invitations.roleId,
      isNull(invitations.acceptedAt),
    );
    const entries = await listEntries(scope, roles);
    return {
      data: entries.map((role) => ({
        ...role,
        rights: grantedRightsOf(role),
        isWithinReach: isWithinReach(role, scope.member),
        memberCount: memberCountOf(role.id),
        invitationCount: invitationCountOf(role.id),
      })),
    };
  }),
  memberRoute(api.createRole, saveRole),
  memberRoute(api.updateRole, saveRole),
  memberRoute(api.copyRole, copyRole),
  memberRoute(api.deleteRole, deleteRole),
];
