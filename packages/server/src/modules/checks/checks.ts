import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/checks';
import { msg } from '@lingui/core/macro';
import { and, eq } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { conflict } from '../../platform/refusal';
import { checklists } from '../checklists/tables';
import { findOwned } from '../company/owned-records';
import { memberNames } from '../members/member-names';
import { findResume } from '../resumes/find-resume';
import { resumes } from '../resumes/tables';
import { attachedChecklists, checks } from './tables';

export async function listChecks(
  scope: MemberScope,
  { id }: { id: number },
): Promise<{ data: Presentable<api.ResumeChecklist>[] }> {
  const { db } = scope;
  await findResume(scope, id);
  const nameOf = await memberNames(scope);
  const ticked = await db.select().from(checks).where(eq(checks.resumeId, id)).orderBy(checks.id);
  const lists = await db.select().from(checklists).orderBy(checklists.id);
  const attached = await db
    .select()
    .from(attachedChecklists)
    .where(eq(attachedChecklists.resumeId, id));

  const data = lists.map((list) => {
    const own = ticked.filter(({ checklistId }) => checklistId === list.id);
    const offered = list.deletedAt ? [] : list.items.map(({ text }) => text);
    const items = [...new Set([...offered, ...own.map(({ item }) => item)])].map((text) => {
      const check = own.find(({ item }) => item === text);
      return { text, check: check ? { at: check.at, byName: nameOf(check.userId).name } : null };
    });
    return { ...list, items, isAttached: attached.some((each) => each.checklistId === list.id) };
  });
  data.sort((a, b) => Number(b.isAttached) - Number(a.isAttached));
  return { data: data.filter(({ items }) => items.length > 0) };
}

export async function setCheck(
  scope: MemberScope,
  { id, checklistId, item, isChecked }: ParsedInputOf<typeof api.setCheck>,
): Promise<void> {
  const { db, member } = scope;
  await findResume(scope, id, 'canComment');
  await findOwned(scope, resumes, id, { lock: true });
  const list = await findOwned(scope, checklists, checklistId);
  const isThis = and(
    eq(checks.resumeId, id),
    eq(checks.checklistId, checklistId),
    eq(checks.item, item),
  );
  if (!isChecked) return void (await db.delete(checks).where(isThis));

  if (list.deletedAt || !list.items.some(({ text }) => text === item)) {
    throw conflict(msg`This item is no longer on the checklist`);
  }
  if ((await db.$count(checks, isThis)) > 0) return;
  await db.insert(checks).values({ resumeId: id, checklistId, item, userId: member.id });
}
