import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/pipeline';
import { archiveStepId } from '@jazb/core/domain';
import { and, eq, sql } from 'drizzle-orm';
import { pagerOf } from '../../platform/database/ordered-paging';
import type { Page } from '../../platform/database/paging';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { findOwned } from '../company/owned-records';
import { forms } from '../forms/tables';
import { findJobOrPool } from '../jobs/job-access';
import { statusOf } from '../jobs/job-status';
import { countByBoardStep, countByJob, noResumes } from '../resumes/resume-counts';
import { filterInJob } from '../resumes/resume-filter';
import { resumeOrder } from '../resumes/resume-order';
import { type Row, selectResumeRows } from '../resumes/resume-rows';
import { resumes } from '../resumes/tables';
import { rulesByStep } from '../rules/job-rules';
import { pipelineStepsOf } from './pipeline-steps';

export async function getBoard(
  scope: MemberScope,
  { id, sort, ...given }: ParsedInputOf<typeof api.getBoard>,
): Promise<Presentable<api.Board>> {
  const { job, permissions } = await findJobOrPool(scope, id);
  const steps = await pipelineStepsOf(scope, id, permissions);
  const stepIds = [archiveStepId, ...steps.map((step) => step.id)];
  // The job is left out of the filter, so that an unfiltered board needs no counting.
  const filter = await filterInJob(scope, id, given);
  const order = resumeOrder(scope.member, sort, given);
  const pager = pagerOf(order, { perPage: null, cursor: null });

  // One query for the top of every column, each read straight off the board's index.
  const topOfColumn = scope.db
    .select({ id: resumes.id })
    .from(resumes)
    .where(and(eq(resumes.jobId, id), eq(resumes.boardStepId, sql`board.step_id`), filter))
    .orderBy(...pager.orderBy)
    .limit(pager.limit);
  const isAtTop = sql`${resumes.id} = any(array(
    select top.id from unnest(${sql.param(stepIds)}::integer[]) as board(step_id), lateral ${topOfColumn} as top
  ))`;
  const rows = await selectResumeRows(
    scope,
    isAtTop,
    stepIds.length * pager.limit,
    order,
    given.testId,
  );
  const counts = await countByBoardStep(scope, id, filter);
  const columnOf = (stepId: number): Page<Row> =>
    pager.toPage(
      rows.filter((row) => row.stepId === stepId),
      counts.get(stepId) ?? 0,
    );
  const unfiltered = (await countByJob(scope, [id])).get(id) ?? noResumes;
  const rulesIn = await rulesByStep(scope, id, steps[0]?.id);

  return {
    job: {
      ...job,
      ...statusOf(job),
      ...permissions,
      hiredCount: unfiltered.hired,
      waitingCount: unfiltered.new + unfiltered.inProgress,
      customFields: job.customFields ?? (await findOwned(scope, forms, job.formId)).customFields,
    },
    version: job.boardVersion,
    steps: steps.map((step) => ({ ...step, ...columnOf(step.id), ...rulesIn(step.id) })),
    archive: columnOf(archiveStepId),
  };
}
