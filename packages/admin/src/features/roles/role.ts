import { type GrantableRight, grantableRights, rightGroups, rightWording } from '@jazb/core/access';
import type { OutputOf } from '@jazb/core/contract/operation';
import type { listRoles } from '@jazb/core/contract/roles';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react';

export type Role = OutputOf<typeof listRoles>['data'][number];

export const rolesPath = '/setting/role';

export const groupedRights: { id: string; title: MessageDescriptor; rights: GrantableRight[] }[] =
  Object.entries(rightGroups).map(([id, title]) => ({
    id,
    title,
    rights: grantableRights.filter((right) => rightWording[right].group === id),
  }));

export const outOfReach: MessageDescriptor = msg`This role has rights that you do not have.`;

/** Why the caller may neither edit nor delete a role. */
export function useChangeRefusal(): (role: Role) => string | undefined {
  const { i18n } = useLingui();
  return ({ isSenior, isWithinReach }) => {
    if (isSenior) return i18n._(msg`The senior role has every right, and cannot be changed.`);
    return isWithinReach ? undefined : i18n._(outOfReach);
  };
}
