import * as api from '@jazb/core/contract/departments';
import type { MemberScope } from '../../platform/http/caller';
import { memberRoute, type Route } from '../../platform/http/route';
import { listEntries, saveEntry } from '../catalogues/entries';
import { countPer } from '../company/owned-records';
import { findMember } from '../members/find-member';
import { memberNames } from '../members/member-names';
import { users } from '../members/tables';
import { deleteDepartment } from './delete-department';
import { departments } from './tables';

async function saveDepartment(
  scope: MemberScope,
  department: { id?: number; name: string; headId: number | null },
): Promise<{ id: number }> {
  if (department.headId) await findMember(scope, department.headId);
  return saveEntry(scope, departments, department);
}

export const routes: Route[] = [
  memberRoute(api.listDepartments, async (scope) => {
    const memberCountOf = await countPer(scope, users.departmentId);
    const nameOf = await memberNames(scope);
    const entries = await listEntries(scope, departments);
    return {
      data: entries.map((each) => ({
        ...each,
        head: each.headId ? nameOf(each.headId) : null,
        memberCount: memberCountOf(each.id),
      })),
    };
  }),
  memberRoute(api.createDepartment, saveDepartment),
  memberRoute(api.updateDepartment, saveDepartment),
  memberRoute(api.deleteDepartment, deleteDepartment),
];
