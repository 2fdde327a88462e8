import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/saved-views';
import { msg } from '@lingui/core/macro';
import { and, eq, isNull, or } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { Member, MemberScope } from '../../platform/http/caller';
import { conflict, forbidden } from '../../platform/refusal';
import { isSameName } from '../catalogues/entries';
import { findOwned } from '../company/owned-records';
import { findJobOrPool } from '../jobs/job-access';
import { type SavedView, savedViews } from './tables';

const maxViews = 100;

function mayDelete({ userId, isShared }: SavedView, member: Member): boolean {
  return userId === member.id || (isShared && member.isSenior);
}

export async function listSavedViews(
  scope: MemberScope,
  { jobId }: { jobId: number | null },
): Promise<OutputOf<typeof api.listSavedViews>> {
  const { db, member } = scope;
  if (jobId) await findJobOrPool(scope, jobId);
  const views = await db
    .select()
    .from(savedViews)
    .where(
      and(
        or(eq(savedViews.userId, member.id), eq(savedViews.isShared, true)),
        or(isNull(savedViews.jobId), jobId ? eq(savedViews.jobId, jobId) : undefined),
      ),
    )
    .orderBy(savedViews.id);
  return { data: views.map((view) => ({ ...view, canDelete: mayDelete(view, member) })) };
}

export async function saveView(
  scope: MemberScope,
  input: ParsedInputOf<typeof api.saveView>,
): Promise<{ id: number }> {
  const { db, member } = scope;
  if (input.jobId) await findJobOrPool(scope, input.jobId);
  const values = { ...input, userId: member.id, isShared: input.isShared ?? false };
  const own = await db.select().from(savedViews).where(eq(savedViews.userId, member.id));
  const namesake = own.find(
    ({ name, jobId }) => jobId === input.jobId && isSameName(name, input.name),
  );
  if (namesake) {
    await db.update(savedViews).set(values).where(eq(savedViews.id, namesake.id));
    return namesake;
  }
  if (own.length >= maxViews)
    throw conflict(msg`You can keep at most 100 views. Delete one first.`);
  return one(db.insert(savedViews).values(values).returning());
}

export async function deleteSavedView(scope: MemberScope, { id }: { id: number }): Promise<void> {
  if (!mayDelete(await findOwned(scope, savedViews, id), scope.member)) throw forbidden();
  await scope.db.delete(savedViews).where(eq(savedViews.id, id));
}
