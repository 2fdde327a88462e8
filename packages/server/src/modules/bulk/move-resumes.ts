import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/bulk';
import type { Move } from '@jazb/core/contract/pipeline';
import { type ResumeSelection, resumeFilter } from '@jazb/core/contract/resume-filter';
import { archiveStepId } from '@jazb/core/domain';
import type { MemberScope } from '../../platform/http/caller';
import { forbidden, notFound } from '../../platform/refusal';
import { findOwned } from '../company/owned-records';
import { findJobOrPool } from '../jobs/job-access';
import { stepsOf } from '../jobs/job-steps';
import { type JobStep, jobSteps } from '../jobs/tables';
import { mayDecideIn } from '../pipeline/pipeline-steps';
import { type Rejection, rejectionOf } from '../pipeline/rejection';
import { relocateResumes } from '../pipeline/relocate-resumes';
import { forEachJob, idsOf } from './for-each-job';

type Place = JobStep | 'archive';

/** Where the resumes of a place go, or why they stay. */
type Plan = (from: Place, steps: JobStep[]) => JobStep | Rejection | api.SkipReason;

function relocate(
  scope: MemberScope,
  selection: ResumeSelection,
  plan: Plan,
): Promise<api.BulkResult> {
  const seenIn = new Map(selection.resumes?.map(({ id, fromStepId }) => [id, fromStepId]));
  return forEachJob(scope, selection, async (job, selected, tally) => {
    const steps = await stepsOf(scope, job.id);
    const lockedIds = idsOf(steps.filter((step) => !mayDecideIn(step, scope.member)));
    const movable = tally.sift(selected, ({ id, boardStepId, stepId }) => {
      if ((seenIn.get(id) ?? boardStepId) !== boardStepId) return 'movedMeanwhile';
      return lockedIds.includes(stepId) ? 'approversOnly' : null;
    });

    for (const from of [...steps, 'archive'] as const) {
      const fromId = from === 'archive' ? archiveStepId : from.id;
      const group = movable.filter(({ boardStepId }) => boardStepId === fromId);
      if (group.length === 0) continue;
      const to = plan(from, steps);
      if (typeof to === 'string') {
        tally.skip(to, group);
        continue;
      }
      await relocateResumes(
        scope,
        idsOf(group),
        'reasons' in to ? { from: from as JobStep, to: 'archive', rejection: to } : { from, to },
      );
      tally.doneCount += group.length;
    }
  });
}

export async function moveResumes(
  scope: MemberScope,
  { selection, newStepId, rejectReasons }: Move & { selection: ResumeSelection },
): Promise<api.BulkResult> {
  const rejection = await rejectionOf(scope, rejectReasons);
  if (newStepId === archiveStepId) {
    return relocate(scope, selection, (from) => (from === 'archive' ? 'alreadyThere' : rejection));
  }
  await findOwned(scope, jobSteps, newStepId);
  return relocate(scope, selection, (from, steps) => {
    const to = steps.find(({ id }) => id === newStepId) ?? 'otherJob';
    return to === from ? 'alreadyThere' : to;
  });
}

export function advanceResumes(
  scope: MemberScope,
  { selection }: { selection: ResumeSelection },
): Promise<api.BulkResult> {
  return relocate(scope, selection, (from, steps) =>
    from === 'archive' ? 'archived' : (steps[steps.indexOf(from) + 1] ?? 'lastStep'),
  );
}

export async function transferStep(
  scope: MemberScope,
  { jobId, stepId, ...move }: ParsedInputOf<typeof api.transferStep>,
): Promise<api.BulkResult> {
  const { permissions } = await findJobOrPool(scope, jobId);
  if (!permissions.canMoveResumes) throw forbidden();
  const ownIds = [archiveStepId, ...idsOf(await stepsOf(scope, jobId))];
  if (!ownIds.includes(stepId) || !ownIds.includes(move.newStepId)) throw notFound();
  const filter = resumeFilter.parse({ jobId, stepId });
  return moveResumes(scope, { ...move, selection: { filter } });
}
