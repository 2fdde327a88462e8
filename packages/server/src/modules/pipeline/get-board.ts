import type { Board } from '@jazb/core/contract/pipeline';
import { archiveStepId } from '@jazb/core/domain';
import { and, eq, sql } from 'drizzle-orm';
import type { Page } from '../../platform/database/paging';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { findJob } from '../jobs/job-access';
import { statusOf } from '../jobs/job-status';
import { countByBoardStep } from '../resumes/resume-counts';
import { matchingResumes, type Row, resumePager, selectResumeRows } from '../resumes/resume-rows';
import { resumes } from '../resumes/tables';
import { pipelineStepsOf } from './pipeline-steps';

export async function getBoard(
  scope: MemberScope,
  { id, q }: { id: number; q: string | null },
): Promise<Presentable<Board>> {
  const { job, permissions } = await findJob(scope, id);
  const steps = await pipelineStepsOf(scope, id, permissions);
  const stepIds = [archiveStepId, ...steps.map((step) => step.id)];
  const search = matchingResumes(q);
  const pager = resumePager({ perPage: null, cursor: null });

  // One query for the top of every column, each read straight off the board's index.
  const topOfColumn = scope.db
    .select({ id: resumes.id })
    .from(resumes)
    .where(and(eq(resumes.jobId, id), eq(resumes.boardStepId, sql`board.step_id`), search))
    .orderBy(...pager.orderBy)
    .limit(pager.limit);
  const isAtTop = sql`${resumes.id} = any(array(
    select top.id from unnest(${sql.param(stepIds)}::integer[]) as board(step_id), lateral ${topOfColumn} as top
  ))`;
  const rows = await selectResumeRows(scope, isAtTop, stepIds.length * pager.limit);
  const counts = await countByBoardStep(scope, id, search);
  const columnOf = (stepId: number): Page<Row> =>
    pager.toPage(
      rows.filter((row) => row.stepId === stepId),
      counts.get(stepId) ?? 0,
    );

  return {
    job: { ...job, ...statusOf(job), canEdit: permissions.canEdit },
    version: job.boardVersion,
    steps: steps.map((step) => ({ ...step, ...columnOf(step.id) })),
    archive: columnOf(archiveStepId),
  };
}
