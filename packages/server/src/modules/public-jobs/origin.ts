import type { ResumeSource } from '@jazb/core/domain';
import { and, eq, isNotNull } from 'drizzle-orm';
import type { CompanyScope } from '../../platform/database/scope';
import { activePublisher } from '../boards/find-publisher';
import { linkIdOf } from '../links/link-id-of';
import { publications } from '../publishers/tables';

export interface Origin {
  source: ResumeSource;
  linkId: number | null;
  publisherId: number | null;
}

/** One that has shown the job, even if it has since stopped: its readers may still be applying. */
async function publisherIdOf(
  scope: CompanyScope,
  jobId: number,
  name: string | null,
): Promise<number | null> {
  const publisher = name ? await activePublisher(scope, name) : undefined;
  if (!publisher) return null;
  const isTheirs = and(eq(publications.jobId, jobId), eq(publications.publisherId, publisher.id));
  const hasShown = await scope.db.$count(
    publications,
    and(isTheirs, isNotNull(publications.approvedAt)),
  );
  return hasShown ? publisher.id : null;
}

/** What a visit or an application is credited to. A link says more than the page that it led to. */
export async function originOf(
  scope: CompanyScope,
  jobId: number,
  given: { link: string | null; publisher: string | null },
): Promise<Origin> {
  const linkId = await linkIdOf(scope, jobId, given.link);
  if (linkId) return { source: 'link', linkId, publisherId: null };
  const publisherId = await publisherIdOf(scope, jobId, given.publisher);
  return { source: publisherId ? 'publisher' : 'careers', linkId, publisherId };
}
