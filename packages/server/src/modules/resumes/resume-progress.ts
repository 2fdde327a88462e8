// How far a resume has got, said once for lists, the dashboard and reports, whose counts must agree.
import { type StepKind, stepKinds } from '@jazb/core/domain';
import { inArray, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { secondsFromNow } from '../../platform/database/columns';
import { isNotPool } from '../jobs/job-access';
import { jobIsActive } from '../jobs/job-is-active';
import { resumes } from './tables';

const kindsInOrder = stepKinds.map(({ id }) => id);

/** An archived resume is of no kind. */
export function standsIn(kinds: StepKind[]): SQL {
  return sql`${resumes.boardStepId} in (select id from job_steps where ${inArray(sql`kind`, kinds)})`;
}

/** 1 for the first kind of step, and so on. */
export function rankOf(kind: SQLWrapper | StepKind): SQL<number> {
  return sql`array_position(${sql.param(kindsInOrder)}::text[], ${kind}::text)`;
}

export const enteredKind: SQL = sql`(resume_history.details ->> 'toStepKind')`;

/** It is, or once was, in a step of this kind or of a later one. */
export function hasReached(kind: StepKind): SQL {
  return sql`greatest(
    (select ${rankOf(sql`kind`)} from job_steps where job_steps.id = resumes.step_id),
    (select max(${rankOf(enteredKind)}) from resume_history where resume_id = resumes.id)
  ) >= ${rankOf(kind)}`;
}

/** Null unless it stands hired. A move from one hired step to another is not a new hire. */
export const hiredAt: SQL = sql`(case when ${standsIn(['hired'])} then coalesce(
  (select max(at) from resume_history where resume_id = resumes.id
    and ${enteredKind} = 'hired' and details ->> 'fromStepKind' is distinct from 'hired'),
  resumes.moved_at) end)`;

/** It awaits a decision in an active job, and has not moved for more than this many days. */
export function isIdleFor(days: number): SQL {
  return sql`(${resumes.movedAt} < ${secondsFromNow(-days * 24 * 3600)}
    and ${isNotPool(resumes.jobId)}
    and ${resumes.boardStepId} in (
      select job_steps.id from job_steps join jobs on jobs.id = job_steps.job_id
      where kind <> 'hired' and ${jobIsActive}))`;
}
