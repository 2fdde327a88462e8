import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/bulk';
import { isAnyOf } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import { readersOf } from '../jobs/job-readers';
import { findMember } from '../members/find-member';
import { fullName } from '../members/full-name';
import { tellAssigned } from '../notifications/review-notices';
import { recordHistory } from '../resumes/history';
import { resumes } from '../resumes/tables';
import { forEachJob, idsOf, type Selected } from './for-each-job';

export async function assignResumes(
  scope: MemberScope,
  { selection, assigneeId }: ParsedInputOf<typeof api.assignResumes>,
): Promise<api.BulkResult> {
  const assignee = assigneeId ? await findMember(scope, assigneeId) : null;
  let changed: Selected[] = [];

  const result = await forEachJob(scope, selection, async (job, selected, tally) => {
    if (assignee && !idsOf(await readersOf(scope, job)).includes(assignee.id)) {
      return tally.skip('assigneeHasNoAccess', selected);
    }
    const changing = selected.filter((resume) => resume.assigneeId !== assigneeId);
    const ids = idsOf(changing);
    await scope.db.update(resumes).set({ assigneeId }).where(isAnyOf(resumes.id, ids));
    if (assignee) await recordHistory(scope, ids, 'assigned', { names: [fullName(assignee)] });
    else await recordHistory(scope, ids, 'unassigned');
    changed = changed.concat(changing);
    tally.doneCount += selected.length;
  });
  if (assignee && changed.length > 0) await tellAssigned(scope, assignee.id, changed);
  return result;
}
