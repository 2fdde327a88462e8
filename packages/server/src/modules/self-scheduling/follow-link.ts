import { tehranToday } from '@jazb/core';
import { msg } from '@lingui/core/macro';
import { and, eq, ne } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { Refusal } from '../../platform/refusal';
import { digest } from '../../platform/secrets';
import type { Services } from '../../platform/services';
import { findOwned } from '../company/owned-records';
import { type Meeting, selectMeetings } from '../interviews/meetings';
import { interviews, type SchedulingLink, schedulingLinks } from '../interviews/tables';
import { markBoardChanged } from '../jobs/board-version';
import { type JobRecord, jobs } from '../jobs/tables';
import { type ResumeRecord, resumes } from '../resumes/tables';

export interface FollowedLink {
  link: SchedulingLink;
  resume: ResumeRecord;
  job: JobRecord;
  /** The interview picked on it, which a member may have changed since. */
  booking: Meeting | undefined;
}

async function readLink(scope: CompanyScope, id: number): Promise<FollowedLink> {
  const link = await findOwned(scope, schedulingLinks, id);
  const resume = await findOwned(scope, resumes, link.resumeId);
  const job = await findOwned(scope, jobs, resume.jobId);
  const isPicked = and(eq(interviews.linkId, id), ne(interviews.status, 'cancelled'));
  const [booking] = await selectMeetings(scope, isPicked);
  const isOver = booking
    ? booking.endsAt < new Date()
    : link.lastDay < tehranToday() || resume.archivedAt || job.isPool;
  // One answer for every ending, so that it does not announce a rejection.
  if (link.revokedAt || isOver) throw new Refusal(410, msg`This link has expired`);
  return { link, resume, job, booking };
}

export async function followLink<Result>(
  { database }: Services,
  { token, toChange }: { token: string; toChange?: boolean },
  work: (scope: CompanyScope, followed: FollowedLink) => Promise<Result>,
): Promise<Result> {
  const [link] = await database.asSystem('public', ({ db }) =>
    db
      .select()
      .from(schedulingLinks)
      .where(eq(schedulingLinks.tokenHash, digest(token))),
  );
  if (!link) throw new Refusal(404, msg`This link is not valid. Check that it was copied whole.`);
  return database.asCompany(link.companyId, async (scope) => {
    if (toChange) await markBoardChanged(scope, (await readLink(scope, link.id)).job.id);
    return work(scope, await readLink(scope, link.id));
  });
}
