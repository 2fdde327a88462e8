import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/publishers';
import { isStanding } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import { and, eq, inArray } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import { invalid } from '../../platform/refusal';
import { findOwned } from '../company/owned-records';
import { findJobToEdit } from '../jobs/job-access';
import { jobs } from '../jobs/tables';
import { requireCancellable } from './decision';
import { returnFee, takeFee } from './publishing-fee';
import { type Publication, type Publisher, publications, publishers } from './tables';

type Request = Pick<Publication, 'jobId' | 'technology' | 'level'>;

/** `isNew` is absent where the request stood already. */
type Submitted = Publication & { isNew?: true };

/** The one place where a request is made. */
async function submitTo(
  { db, member }: MemberScope,
  publisher: Publisher,
  request: Request,
): Promise<Submitted> {
  const [earlier] = await db
    .select()
    .from(publications)
    .where(and(eq(publications.jobId, request.jobId), eq(publications.publisherId, publisher.id)))
    .for('update');
  const change = (id: number, values: Partial<Publication>): Promise<Publication> =>
    one(db.update(publications).set(values).where(eq(publications.id, id)).returning());
  if (earlier && isStanding(earlier.status)) return change(earlier.id, request);

  // Otherwise asking again would undo the operator's rejection.
  const isAccepted = publisher.acceptsAtOnce && !earlier?.reason;
  const requestedAt = new Date();
  const values = {
    ...request,
    publisherId: publisher.id,
    requesterId: member.id,
    requestedAt,
    status: isAccepted ? ('approved' as const) : ('waiting' as const),
    approvedAt: earlier?.approvedAt ?? (isAccepted ? requestedAt : null),
  };
  const publication = earlier
    ? await change(earlier.id, values)
    : await one(db.insert(publications).values(values).returning());
  return { ...publication, isNew: true };
}

export async function submitPublications(
  scope: MemberScope,
  { publisherIds, ...request }: ParsedInputOf<typeof api.submitPublications>,
): Promise<OutputOf<typeof api.submitPublications>> {
  await findJobToEdit(scope, request.jobId);
  // A first request has no row of its own to lock.
  await findOwned(scope, jobs, request.jobId, { lock: true });
  const chosen = await scope.db
    .select()
    .from(publishers)
    .where(and(inArray(publishers.id, publisherIds), eq(publishers.isActive, true)))
    .orderBy(publishers.id);
  if (chosen.length < publisherIds.length) {
    throw invalid({ publisherIds: msg`One of these publishers no longer takes ads` });
  }
  const data: Submitted[] = [];
  for (const publisher of chosen) data.push(await submitTo(scope, publisher, request));
  // Last, as the wallet's lock always is.
  for (const publication of data) if (publication.isNew) await takeFee(scope, publication);
  return { data };
}

export async function cancelPublication(scope: MemberScope, { id }: { id: number }): Promise<void> {
  const publication = await findOwned(scope, publications, id, { lock: true });
  await findJobToEdit(scope, publication.jobId);
  requireCancellable(publication);
  await scope.db.update(publications).set({ status: 'cancelled' }).where(eq(publications.id, id));
  // Unless the ad has been shown for it. After a rejection, the fee is a new one.
  const { status, approvedAt, reason } = publication;
  if (status === 'waiting' && (!approvedAt || reason)) await returnFee(scope, id);
}
