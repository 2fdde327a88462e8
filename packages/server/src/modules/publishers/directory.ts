import type { OutputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/publishers';
import type { PublicationStatus } from '@jazb/core/domain';
import { and, eq, isNotNull } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import { countPer } from '../company/owned-records';
import { imageUrl } from '../images/images';
import { inJobsOf } from '../jobs/job-access';
import { resumes } from '../resumes/tables';
import { visits } from '../visits/tables';
import { hostedPageOf } from './addresses';
import { feeOf } from './publishing-fee';
import { publications, publishers } from './tables';

type Counter = (publisherId: number) => number;

export async function listPublishers(
  scope: MemberScope,
): Promise<OutputOf<typeof api.listPublishers>> {
  const { db, member, settings } = scope;
  const credited = ({ publisherId, jobId }: typeof visits | typeof resumes): Promise<Counter> =>
    countPer(scope, publisherId, and(isNotNull(publisherId), inJobsOf(member, jobId)));
  const requestsThatAre = (status: PublicationStatus): Promise<Counter> =>
    countPer(
      scope,
      publications.publisherId,
      and(eq(publications.status, status), inJobsOf(member, publications.jobId)),
    );
  const visitCountOf = await credited(visits);
  const resumeCountOf = await credited(resumes);
  const waiting = await requestsThatAre('waiting');
  const approved = await requestsThatAre('approved');
  const rejected = await requestsThatAre('rejected');

  const rows = await db
    .select()
    .from(publishers)
    .where(eq(publishers.isActive, true))
    .orderBy(publishers.id);
  return {
    data: rows.map((publisher) => {
      const { id } = publisher;
      const hostedPage = hostedPageOf(settings, id);
      return {
        ...publisher,
        logo: imageUrl(publisher.logoKey),
        fee: feeOf(settings, id),
        isHosted: hostedPage !== null,
        jobsPage: hostedPage ?? publisher.jobsPage,
        requestCounts: { waiting: waiting(id), approved: approved(id), rejected: rejected(id) },
        visitCount: visitCountOf(id),
        resumeCount: resumeCountOf(id),
      };
    }),
  };
}
