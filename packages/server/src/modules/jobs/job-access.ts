// Who may do what in a job. Every query that shows a job, or anything in one, goes through here.
import { type JobAccessLevel, jobAccessLevels } from '@jazb/core/access';
import { and, type Column, eq, type SQL, sql } from 'drizzle-orm';
import { can, type Member, type MemberScope } from '../../platform/http/caller';
import { forbidden, found } from '../../platform/refusal';
import { type JobRecord, jobMembers, jobs } from './tables';

export const allAccessLevels: JobAccessLevel[] = jobAccessLevels.map(({ id }) => id);

export interface JobPermissions {
  canEdit: boolean;
  canViewResumes: boolean;
  canMoveResumes: boolean;
}

/** A condition on a column of job ids: the job is one that this member may see. */
export function inJobsOf(member: Member, jobId: Column): SQL | undefined {
  if (can(member, 'jobs.all')) return undefined;
  return sql`${jobId} in (select job_id from ${jobMembers} where user_id = ${member.id})`;
}

/** The condition for a left join from jobs to this member's place on their teams. */
export function membershipOf(member: Member): SQL | undefined {
  return and(eq(jobMembers.jobId, jobs.id), eq(jobMembers.userId, member.id));
}

/** The role says what a member may do at all, and the job's team where they may do it. */
export function permissionsOf(member: Member, teamLevels: JobAccessLevel[] | null): JobPermissions {
  const levels = can(member, 'jobs.all') ? allAccessLevels : (teamLevels ?? []);
  const canViewResumes = levels.length > 0 && can(member, 'resumes.view');
  return {
    canEdit: levels.includes('manage') && can(member, 'jobs.edit'),
    canViewResumes,
    canMoveResumes: canViewResumes && levels.includes('review') && can(member, 'resumes.move'),
  };
}

/** A job that the member may see: 404 if it is another company's, and 403 if a colleague's. */
export async function findJob(
  { db, member }: MemberScope,
  id: number,
): Promise<{ job: JobRecord; permissions: JobPermissions }> {
  const [row] = await db
    .select({ job: jobs, levels: jobMembers.accessLevels })
    .from(jobs)
    .leftJoin(jobMembers, membershipOf(member))
    .where(eq(jobs.id, id));
  const { job, levels } = found(row);
  if (!levels && !can(member, 'jobs.all')) throw forbidden();
  return { job, permissions: permissionsOf(member, levels) };
}

export async function findJobToEdit(scope: MemberScope, id: number): Promise<JobRecord> {
  const { job, permissions } = await findJob(scope, id);
  if (!permissions.canEdit) throw forbidden();
  return job;
}
