import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/members';
import { eq } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import { audit } from '../audit-log/audit';
import { rightsOf } from '../roles/rights-of';
import { refuseStrandingApprovals } from './approver-duties';
import { fullName } from './full-name';
import { checkPlacement, findMemberToChange, refuseIfLastSenior } from './placement';
import { users } from './tables';

export async function updateMember(
  scope: MemberScope,
  { id, ...changes }: ParsedInputOf<typeof api.updateMember>,
): Promise<void> {
  const target = await findMemberToChange(scope, id);
  const role = await checkPlacement(scope, changes);
  if (role.id !== target.role.id) {
    await refuseIfLastSenior(scope, target);
    await refuseStrandingApprovals(scope, [target], {
      before: rightsOf(target.role),
      after: rightsOf(role),
    });
    await audit(scope, 'roleChanged', {
      name: fullName(target),
      from: target.role.name,
      to: role.name,
    });
  }
  await scope.db.update(users).set(changes).where(eq(users.id, id));
}
