// Who may do what in a job. Every query that shows a job, or anything in one, goes through here.
import { type JobAccessLevel, jobAccessLevels } from '@jazb/core/access';
import { and, eq, or, type Placeholder, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { can, type Member, type MemberScope } from '../../platform/http/caller';
import { forbidden, found, notFound } from '../../platform/refusal';
import { type JobRecord, jobMembers, jobs } from './tables';

export const allAccessLevels: JobAccessLevel[] = jobAccessLevels.map(({ id }) => id);

export interface JobPermissions {
  canEdit: boolean;
  canViewResumes: boolean;
  canComment: boolean;
  canMoveResumes: boolean;
  /** Also to edit and merge them. */
  canAddResumes: boolean;
  canShare: boolean;
  canMessage: boolean;
  canSendTests: boolean;
  canSchedule: boolean;
  canOffer: boolean;
  canDelete: boolean;
}

interface FoundJob {
  job: JobRecord;
  permissions: JobPermissions;
}

const poolId = sql`(select pool.id from jobs as pool where pool.is_pool)`;

export function isNotPool(jobId: SQLWrapper): SQL {
  return sql`${jobId} <> ${poolId}`;
}

/** What a member may see besides the jobs whose team they are on. */
export interface Reach {
  seesAllJobs: boolean;
  usesPool: boolean;
}

export function reachOf(member: Member): Reach {
  return { seesAllJobs: can(member, 'jobs.all'), usesPool: can(member, 'pool.use') };
}

export function inReach(
  { seesAllJobs, usesPool }: Reach,
  memberId: number | Placeholder,
  jobId: SQLWrapper,
): SQL | undefined {
  if (seesAllJobs) return usesPool ? undefined : isNotPool(jobId);
  return or(
    sql`${jobId} in (select job_id from ${jobMembers} where user_id = ${memberId})`,
    usesPool ? sql`${jobId} = ${poolId}` : undefined,
  );
}

/** A condition on job ids: it is a job that this member may see, or a pool that they may use. */
export function inJobsOf(member: Member, jobId: SQLWrapper): SQL | undefined {
  return inReach(reachOf(member), member.id, jobId);
}

/** The condition for a left join from jobs to this member's place on their teams. */
export function membershipOf(member: Member): SQL | undefined {
  return and(eq(jobMembers.jobId, jobs.id), eq(jobMembers.userId, member.id));
}

function levelsOf(
  member: Member,
  teamLevels: JobAccessLevel[] | null,
  isPool: boolean,
): JobAccessLevel[] {
  if (isPool) return can(member, 'pool.use') ? ['view', 'review'] : [];
  return can(member, 'jobs.all') ? allAccessLevels : (teamLevels ?? []);
}

/** The role says what a member may do at all, and the job's team where they may do it. */
export function permissionsOf(
  member: Member,
  teamLevels: JobAccessLevel[] | null,
  isPool = false,
): JobPermissions {
  const levels = levelsOf(member, teamLevels, isPool);
  const canViewResumes = levels.length > 0 && can(member, 'resumes.view');
  const isReviewer = canViewResumes && levels.includes('review');
  return {
    canEdit: levels.includes('manage') && can(member, 'jobs.edit'),
    canViewResumes,
    canComment: canViewResumes && can(member, 'resumes.comment'),
    canMoveResumes: isReviewer && can(member, 'resumes.move'),
    canAddResumes: isReviewer && can(member, 'resumes.edit'),
    canShare: isReviewer && can(member, 'resumes.share'),
    canMessage: isReviewer && can(member, 'messages.send'),
    canSchedule: isReviewer && !isPool && can(member, 'interviews.manage'),
    canSendTests: isReviewer && can(member, 'tests.send'),
    canOffer: isReviewer && !isPool && can(member, 'offers.manage'),
    canDelete: isReviewer && can(member, 'resumes.delete'),
  };
}

/** What the member may do in any job of the company, which may be nothing. */
export async function standingIn(
  { db, member }: MemberScope,
  id: number,
): Promise<FoundJob & { isLetIn: boolean }> {
  const [row] = await db
    .select({ job: jobs, levels: jobMembers.accessLevels })
    .from(jobs)
    .leftJoin(jobMembers, membershipOf(member))
    .where(eq(jobs.id, id));
  const { job, levels } = found(row);
  const isLetIn = levelsOf(member, levels, job.isPool).length > 0;
  return { job, isLetIn, permissions: permissionsOf(member, levels, job.isPool) };
}

/** Where a resume can be: 404 if it is another company's, and 403 if a colleague's. */
export async function findJobOrPool(scope: MemberScope, id: number): Promise<FoundJob> {
  const { isLetIn, ...place } = await standingIn(scope, id);
  if (!isLetIn) throw forbidden();
  return place;
}

export async function findJob(scope: MemberScope, id: number): Promise<FoundJob> {
  const place = await findJobOrPool(scope, id);
  if (place.job.isPool) throw notFound();
  return place;
}

export async function findJobToEdit(scope: MemberScope, id: number): Promise<JobRecord> {
  const { job, permissions } = await findJob(scope, id);
  if (!permissions.canEdit) throw forbidden();
  return job;
}

export async function findJobToAddTo(scope: MemberScope, id: number): Promise<JobRecord> {
  const { job, permissions } = await findJobOrPool(scope, id);
  if (!permissions.canAddResumes) throw forbidden();
  return job;
}
