import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/bulk';
import { inArray } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import { forbidden } from '../../platform/refusal';
import { copyFiles } from '../files/attach-files';
import { findJobOrPool } from '../jobs/job-access';
import type { JobRecord } from '../jobs/tables';
import { poolOf } from '../pool/pool';
import { addResumes } from '../resumes/add-resumes';
import { detailsOf } from '../resumes/derived-columns';
import { recordHistory } from '../resumes/history';
import { resumes } from '../resumes/tables';
import { indexResumes } from '../search/index-resumes';
import { forEachJob, idsOf } from './for-each-job';
import type { Tally } from './tally';

const batchSize = 200;

async function copySome(
  scope: MemberScope,
  ids: number[],
  { from, to, tally }: { from: JobRecord; to: JobRecord; tally: Tally },
): Promise<void> {
  const originals = await scope.db.select().from(resumes).where(inArray(resumes.id, ids));
  const copyIds = await addResumes(
    scope,
    to.id,
    originals.map((resume) => ({
      details: detailsOf(resume),
      source: from.isPool ? 'pool' : 'otherJob',
      actorId: scope.member.id,
      locale: resume.locale,
      fromJobTitle: from.title,
      hasRecordsFromFile: resume.hasRecordsFromFile,
      // The pool is searched by them. In a job they would prejudge the candidate.
      tagIds: to.isPool ? resume.tagIds : [],
    })),
  );
  const copyIdOf = new Map<number, number>();
  originals.forEach((resume, index) => {
    const copyId = copyIds[index];
    if (copyId) copyIdOf.set(resume.id, copyId);
    else tally.skip('alreadyInJob', [resume]);
  });
  await copyFiles(scope, copyIdOf);
  await indexResumes(scope, [...copyIdOf.values()]);
  await recordHistory(scope, [...copyIdOf.keys()], 'copied', { names: [to.title] });
  tally.doneCount += copyIdOf.size;
}

export async function copyResumes(
  scope: MemberScope,
  { selection, jobId }: ParsedInputOf<typeof api.copyResumes>,
): Promise<api.BulkResult> {
  const { job: to, permissions } = await findJobOrPool(scope, jobId ?? (await poolOf(scope)).id);
  if (!permissions.canMoveResumes) throw forbidden();
  return forEachJob(
    scope,
    selection,
    async (from, selected, tally) => {
      for (let start = 0; start < selected.length; start += batchSize) {
        await copySome(scope, idsOf(selected.slice(start, start + batchSize)), { from, to, tally });
      }
    },
    [to.id],
  );
}
