import { eq, sql } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import { deleteEntry } from '../catalogues/entries';
import { invitations } from '../invitations/tables';
import { jobs } from '../jobs/tables';
import { users } from '../members/tables';
import { requestFlows } from '../request-flows/tables';
import { departments } from './tables';

/** People, jobs and flows lose the department. Requests are history, and keep it. */
export async function deleteDepartment(scope: MemberScope, { id }: { id: number }): Promise<void> {
  await deleteEntry(scope, departments, id, 'department');
  for (const table of [users, invitations, jobs]) {
    await scope.db.update(table).set({ departmentId: null }).where(eq(table.departmentId, id));
  }
  await scope.db
    .update(requestFlows)
    .set({ departmentIds: sql`array_remove(${requestFlows.departmentIds}, ${id})` });
}
