import { and, eq, isNull, or, type SQL, sql } from 'drizzle-orm';
import { can, type Member, type MemberScope } from '../../platform/http/caller';
import { forbidden } from '../../platform/refusal';
import { findOwned } from '../company/owned-records';
import { inJobsOf } from '../jobs/job-access';
import { findResume } from '../resumes/find-resume';
import { resumes } from '../resumes/tables';
import { type TaskRecord, tasks } from './tables';

interface TaskPermissions {
  canEdit: boolean;
  canWork: boolean;
}

export function taskPermissions(
  { creatorId, assigneeId }: TaskRecord,
  member: Member,
): TaskPermissions {
  const canEdit = member.isSenior || creatorId === member.id;
  return { canEdit, canWork: canEdit || assigneeId === member.id };
}

/** For tasks joined to their resumes. One about a resume is closed to whoever the resume is. */
export function isOwnTask(member: Member): SQL | undefined {
  const seesResume = can(member, 'resumes.view') ? inJobsOf(member, resumes.jobId) : sql`false`;
  return and(
    member.isSenior
      ? undefined
      : or(eq(tasks.assigneeId, member.id), eq(tasks.creatorId, member.id)),
    seesResume && or(isNull(tasks.resumeId), seesResume),
  );
}

export async function findTask(
  scope: MemberScope,
  id: number,
  needed: keyof TaskPermissions,
): Promise<TaskRecord> {
  const task = await findOwned(scope, tasks, id, { lock: true });
  if (task.resumeId) await findResume(scope, task.resumeId);
  if (!taskPermissions(task, scope.member)[needed]) throw forbidden();
  return task;
}
