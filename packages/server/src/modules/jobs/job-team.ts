import type { JobAccessLevel } from '@jazb/core/access';
import { eq } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { can, type Member, type MemberScope } from '../../platform/http/caller';
import { notFound } from '../../platform/refusal';
import { audit } from '../audit-log/audit';
import { listColleagues } from '../members/list-colleagues';
import { allAccessLevels } from './job-access';
import { jobMembers } from './tables';

export interface TeamMember {
  userId: number;
  accessLevels: JobAccessLevel[];
}

export function teamOf({ db }: CompanyScope, jobId: number): Promise<TeamMember[]> {
  return db
    .select({ userId: jobMembers.userId, accessLevels: jobMembers.accessLevels })
    .from(jobMembers)
    .where(eq(jobMembers.jobId, jobId))
    .orderBy(jobMembers.id);
}

/** Whoever makes a job must be able to find and edit it afterwards. */
export function withCreator(team: TeamMember[], creator: Member): TeamMember[] {
  if (can(creator, 'jobs.all')) return team;
  const others = team.filter(({ userId }) => userId !== creator.id);
  return [{ userId: creator.id, accessLevels: allAccessLevels }, ...others];
}

export async function saveTeam(
  scope: MemberScope,
  job: { id: number; title: string },
  team: TeamMember[],
): Promise<void> {
  const colleagues = await listColleagues(scope);
  if (!team.every(({ userId }) => colleagues.some(({ id }) => id === userId))) throw notFound();
  const before = await teamOf(scope, job.id);
  await scope.db.delete(jobMembers).where(eq(jobMembers.jobId, job.id));
  if (team.length > 0)
    await scope.db.insert(jobMembers).values(team.map((each) => ({ ...each, jobId: job.id })));

  for (const { id, name } of colleagues) {
    const [had, levels] = [before, team].map((members) =>
      members.find(({ userId }) => userId === id)?.accessLevels.toSorted(),
    );
    if (levels && `${levels}` !== `${had}`)
      await audit(scope, 'jobAccessGiven', { name: job.title, to: name, levels });
    if (had && !levels) await audit(scope, 'jobAccessTaken', { name: job.title, from: name });
  }
}
