import type { Right } from '@jazb/core/access';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { conflict } from '../../platform/refusal';
import { jobs } from '../jobs/tables';
import { isYetToDecide } from '../requests/save-request';
import { fullName } from './full-name';
import { openWorkOf } from './open-work';
import type { User } from './tables';

/** Call before members' rights change. An approver who could no longer decide would hold everyone up. */
export async function refuseStrandingApprovals(
  scope: CompanyScope,
  members: User[],
  { before, after }: Record<'before' | 'after', readonly Right[]>,
): Promise<void> {
  const loses = (right: Right): boolean => before.includes(right) && !after.includes(right);
  const [losesMoving, losesAllJobs, losesReviewing] = (
    ['resumes.move', 'jobs.all', 'requests.view'] as const
  ).map(loses);
  if (!(losesMoving || losesAllJobs || losesReviewing)) return;

  for (const member of members) {
    const name = fullName(member);
    const work = await openWorkOf(scope, member.id);
    const reviewsIn = (jobId: number): boolean =>
      work.jobs.some((place) => place.jobId === jobId && place.accessLevels.includes('review'));

    const stranded = work.steps.find(
      ({ jobId }) => losesMoving || (losesAllJobs && !reviewsIn(jobId)),
    );
    if (stranded) {
      const { title } = await one(
        scope.db.select({ title: jobs.title }).from(jobs).where(eq(jobs.id, stranded.jobId)),
      );
      const step = stranded.name;
      throw conflict(
        msg`${name} approves the step “${step}” of the job “${title}”, and could no longer do so. Name another approver there first.`,
      );
    }
    if (!losesReviewing) continue;
    const flow = work.flows[0]?.name;
    if (flow)
      throw conflict(
        msg`${name} approves in the request flow “${flow}”, and could no longer do so. Name another approver there first.`,
      );
    const title = work.requests.find((request) => isYetToDecide(request, member.id))?.title;
    if (title)
      throw conflict(
        msg`The request “${title}” is still to be decided by ${name}. Have it decided or overridden first.`,
      );
  }
}
