import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/publishers';
import { and, desc, eq, type SQL } from 'drizzle-orm';
import { equalsIfGiven } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { findJob, inJobsOf } from '../jobs/job-access';
import { jobIsActive } from '../jobs/job-is-active';
import { jobs } from '../jobs/tables';
import { resumes } from '../resumes/tables';
import { visits } from '../visits/tables';
import { adUrlOf } from './addresses';
import { reasonOf } from './decision';
import { feeHeld } from './publishing-fee';
import { publications, publishers } from './tables';

export async function listPublications(
  scope: MemberScope,
  { jobId, publisherId }: ParsedInputOf<typeof api.listPublications>,
): Promise<Presentable<OutputOf<typeof api.listPublications>>> {
  const { db, member, settings } = scope;
  if (jobId) await findJob(scope, jobId);
  const credited = (table: typeof visits | typeof resumes): SQL<number> =>
    db.$count(
      table,
      and(eq(table.jobId, publications.jobId), eq(table.publisherId, publications.publisherId)),
    );
  const rows = await db
    .select({
      publication: publications,
      publisher: publishers,
      job: { id: jobs.id, title: jobs.title, isActive: jobIsActive },
      feeHeld,
      visitCount: credited(visits),
      resumeCount: credited(resumes),
    })
    .from(publications)
    .innerJoin(jobs, eq(jobs.id, publications.jobId))
    .innerJoin(publishers, eq(publishers.id, publications.publisherId))
    .where(
      and(
        eq(publishers.isActive, true),
        inJobsOf(member, publications.jobId),
        equalsIfGiven(publications.jobId, jobId),
        equalsIfGiven(publications.publisherId, publisherId),
      ),
    )
    .orderBy(desc(publications.requestedAt), publications.id);
  return {
    data: rows.map(({ publication, ...row }) => {
      const isLive = publication.status === 'approved' && row.job.isActive;
      const adUrl = isLive ? adUrlOf(settings, row.publisher, row.job.id) : null;
      return {
        ...publication,
        ...row,
        adUrl,
        isPaid: row.feeHeld > 0,
        reason: reasonOf(publication),
      };
    }),
  };
}
