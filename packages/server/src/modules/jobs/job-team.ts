import type { JobAccessLevel } from '@jazb/core/access';
import { eq } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { can, type Member } from '../../platform/http/caller';
import { notFound } from '../../platform/refusal';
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
  scope: CompanyScope,
  jobId: number,
  team: TeamMember[],
): Promise<void> {
  await scope.db.delete(jobMembers).where(eq(jobMembers.jobId, jobId));
  if (team.length === 0) return;
  const memberIds = (await listColleagues(scope)).map(({ id }) => id);
  if (!team.every(({ userId }) => memberIds.includes(userId))) throw notFound();
  await scope.db.insert(jobMembers).values(team.map((each) => ({ ...each, jobId })));
}
