import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/bulk';
import { sql } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import { notFound } from '../../platform/refusal';
import { findAllOwned } from '../company/owned-records';
import { recordHistory } from '../resumes/history';
import { resumes } from '../resumes/tables';
import { tags } from '../tags/tables';
import { forEachJob, idsOf } from './for-each-job';

export async function tagResumes(
  scope: MemberScope,
  { selection, addIds, removeIds }: ParsedInputOf<typeof api.tagResumes>,
): Promise<api.BulkResult> {
  const toAdd = await findAllOwned(scope, tags, addIds);
  const toRemove = await findAllOwned(scope, tags, removeIds);
  if (toAdd.some(({ deletedAt }) => deletedAt)) throw notFound();

  return forEachJob(scope, selection, async (_job, selected, tally) => {
    for (const tag of [...toAdd, ...toRemove.filter(({ id }) => !addIds.includes(id))]) {
      const isAdding = addIds.includes(tag.id);
      const ids = idsOf(selected.filter(({ tagIds }) => tagIds.includes(tag.id) !== isAdding));
      const change = isAdding ? sql`array_append` : sql`array_remove`;
      await scope.db
        .update(resumes)
        .set({ tagIds: sql`${change}(${resumes.tagIds}, ${tag.id}::integer)` })
        .where(isAnyOf(resumes.id, ids));
      await recordHistory(scope, ids, isAdding ? 'tagged' : 'untagged', { names: [tag.name] });
    }
    tally.doneCount += selected.length;
  });
}
