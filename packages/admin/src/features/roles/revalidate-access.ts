import { listColleagues, listMembers } from '@jazb/core/contract/members';
import { getMenu, getProfile } from '@jazb/core/contract/profile';
import { listRoles } from '@jazb/core/contract/roles';
import { revalidate } from '../../shared';

/** After a change to a role or a member, which may have been the caller's own. */
export function revalidateAccess(): Promise<void> {
  return revalidate(getProfile, getMenu, listRoles, listMembers, listColleagues);
}
