import { msg } from '@lingui/core/macro';
import { and, eq, isNotNull } from 'drizzle-orm';
import type { Scope } from '../../platform/database/scope';
import { Refusal } from '../../platform/refusal';
import { findOpenJob, type OpenJob } from '../public-jobs/open-job';
import { publications } from '../publishers/tables';
import { findPublisher } from './find-publisher';

/** A job as one publisher shows it. An ad that has been taken down answers as a closed job does. */
export async function findAd(scope: Scope, slug: string, jobId: number): Promise<OpenJob> {
  const publisher = await findPublisher(scope, slug);
  const [publication] = await scope.db
    .select()
    .from(publications)
    .where(
      and(
        eq(publications.jobId, jobId),
        eq(publications.publisherId, publisher.id),
        isNotNull(publications.approvedAt),
      ),
    );
  if (!publication?.approvedAt) throw new Refusal(404, msg`This job was not found`);
  if (publication.status !== 'approved') {
    throw new Refusal(410, msg`This job no longer takes applications`);
  }
  const open = await findOpenJob(scope, jobId);
  return { ...open, job: { ...open.job, publishedAt: publication.approvedAt } };
}
