// The operator's decisions. Each finds the request's company, and tells the member who asked.
import type { I18n, MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import type { Database } from '../../platform/database/database';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { found } from '../../platform/refusal';
import { findOwned } from '../company/owned-records';
import { jobs } from '../jobs/tables';
import { notifyMembers } from '../notifications/notify-members';
import { type Decision, outcomeOf } from './decision';
import { returnFee } from './publishing-fee';
import { internRequests, publications, publishers } from './tables';

async function asRequester(
  database: Database,
  table: typeof publications | typeof internRequests,
  id: number,
  work: (scope: CompanyScope) => Promise<void>,
): Promise<void> {
  const [request] = await database.asSystem('platform', ({ db }) =>
    db.select({ companyId: table.companyId }).from(table).where(eq(table.id, id)),
  );
  await database.asCompany(found(request).companyId, work);
}

async function publisherName({ db }: CompanyScope, id: number): Promise<string> {
  return (await one(db.select().from(publishers).where(eq(publishers.id, id)))).name;
}

function tellRequester(
  scope: CompanyScope,
  { requesterId, requestedAt }: { requesterId: number | null; requestedAt: Date },
  notice: { occasion: string; url: string; headline: MessageDescriptor; reason: string | null },
): Promise<void> {
  const { reason } = notice;
  const subject = (i18n: I18n): string => i18n._(notice.headline);
  return notifyMembers(scope, requesterId ? [requesterId] : [], {
    event: 'publisherDecided',
    occasion: `${notice.occasion}:${requestedAt.getTime()}`,
    url: notice.url,
    subject,
    text: (i18n) =>
      reason ? `${subject(i18n)}. ${i18n._(msg`Reason: ${reason}`)}` : subject(i18n),
  });
}

export function decidePublication(
  database: Database,
  id: number,
  decision: Decision,
): Promise<void> {
  return asRequester(database, publications, id, async (scope) => {
    const publication = await findOwned(scope, publications, id, { lock: true });
    const { status, reason } = outcomeOf(publication, decision);
    const isApproved = status === 'approved';
    const approvedAt = publication.approvedAt ?? (isApproved ? new Date() : null);
    await scope.db
      .update(publications)
      .set({ status, reason, approvedAt })
      .where(eq(publications.id, id));
    if (!isApproved) await returnFee(scope, id);

    const { title } = await findOwned(scope, jobs, publication.jobId);
    const publisher = await publisherName(scope, publication.publisherId);
    await tellRequester(scope, publication, {
      occasion: `publication:${id}:${status}`,
      url: `/jobs/publishers?jobId=${publication.jobId}`,
      headline: isApproved
        ? msg`${publisher} approved the ad “${title}”`
        : msg`${publisher} rejected the ad “${title}”`,
      reason,
    });
  });
}

export function decideInternRequest(
  database: Database,
  id: number,
  decision: Decision,
): Promise<void> {
  return asRequester(database, internRequests, id, async (scope) => {
    const request = await findOwned(scope, internRequests, id, { lock: true });
    const { status, reason } = outcomeOf(request, decision);
    await scope.db.update(internRequests).set({ status, reason }).where(eq(internRequests.id, id));

    const publisher = await publisherName(scope, request.publisherId);
    await tellRequester(scope, request, {
      occasion: `intern-request:${id}:${status}`,
      url: '/publisher?tab=interns',
      headline:
        status === 'approved'
          ? msg`${publisher} approved your request for interns`
          : msg`${publisher} rejected your request for interns`,
      reason,
    });
  });
}
