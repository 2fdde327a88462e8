import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/intern-requests';
import { msg } from '@lingui/core/macro';
import { desc, eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { invalid } from '../../platform/refusal';
import { activePublisher } from '../boards/find-publisher';
import { findOwned } from '../company/owned-records';
import { companies } from '../company/tables';
import { requireCancellable } from './decision';
import { internRequests, publishers } from './tables';

export async function listInternRequests({
  db,
}: MemberScope): Promise<Presentable<OutputOf<typeof api.listInternRequests>>> {
  const rows = await db
    .select({ request: internRequests, publisher: publishers })
    .from(internRequests)
    .innerJoin(publishers, eq(publishers.id, internRequests.publisherId))
    .orderBy(desc(internRequests.id));
  return {
    data: rows.map(({ request, publisher }) => ({ ...request, publisher })),
    company: await one(db.select().from(companies)),
  };
}

export async function createInternRequest(
  scope: MemberScope,
  request: ParsedInputOf<typeof api.createInternRequest>,
): Promise<OutputOf<typeof api.createInternRequest>> {
  const publisher = await activePublisher(scope, String(request.publisherId));
  if (!publisher?.takesInterns) {
    throw invalid({ publisherId: msg`This publisher does not introduce interns` });
  }
  return one(
    scope.db
      .insert(internRequests)
      .values({
        ...request,
        isByInterviewOnly: request.isByInterviewOnly ?? false,
        requesterId: scope.member.id,
        status: publisher.acceptsAtOnce ? 'approved' : 'waiting',
      })
      .returning(),
  );
}

export async function cancelInternRequest(
  scope: MemberScope,
  { id }: { id: number },
): Promise<void> {
  requireCancellable(await findOwned(scope, internRequests, id, { lock: true }));
  await scope.db
    .update(internRequests)
    .set({ status: 'cancelled' })
    .where(eq(internRequests.id, id));
}
