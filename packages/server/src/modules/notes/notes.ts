import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/notes';
import { desc, eq } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import { one } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { forbidden } from '../../platform/refusal';
import { findOwned } from '../company/owned-records';
import { guestLinks, guestName } from '../guests/tables';
import { interviewersOf } from '../interviews/interviewers';
import { requireReaders } from '../jobs/job-readers';
import { memberNames } from '../members/member-names';
import { tellMentioned } from '../notifications/review-notices';
import { type FoundResume, findResume, findResumeToChange } from '../resumes/find-resume';
import { notes } from './tables';

export async function listNotes(
  scope: MemberScope,
  { id }: { id: number },
): Promise<{ data: Presentable<api.Note>[] }> {
  await findResume(scope, id);
  const nameOf = await memberNames(scope);
  const rows = await scope.db
    .select({ note: notes, guestName })
    .from(notes)
    .leftJoin(guestLinks, eq(guestLinks.id, notes.guestLinkId))
    .where(eq(notes.resumeId, id))
    .orderBy(desc(notes.createdAt), desc(notes.id));
  return {
    data: rows.map(({ note, guestName: guest }) => ({
      ...note,
      authorName: note.authorId ? nameOf(note.authorId).name : guest,
      isByGuest: note.guestLinkId !== null,
      isMine: note.authorId === scope.member.id,
      mentions: note.mentionIds.map(nameOf),
    })),
  };
}

async function requireMentionable(
  scope: MemberScope,
  { resume, job }: Pick<FoundResume, 'resume' | 'job'>,
  ids: number[],
): Promise<void> {
  const interviewers = ids[0] ? await interviewersOf(scope, resume.id) : [];
  const others = ids.filter((id) => !interviewers.some((each) => each.id === id));
  await requireReaders(scope, job, others, 'mentionIds');
}

export async function addNote(
  scope: MemberScope,
  { id: resumeId, ...note }: ParsedInputOf<typeof api.addNote>,
): Promise<{ id: number }> {
  const { resume, job } = await findResumeToChange(scope, resumeId, 'canComment');
  const mentionIds = [...new Set(note.mentionIds)];
  await requireMentionable(scope, { resume, job }, mentionIds);
  const { id } = await one(
    scope.db
      .insert(notes)
      .values({ ...note, mentionIds, resumeId, authorId: scope.member.id })
      .returning({ id: notes.id }),
  );
  await tellMentioned(scope, mentionIds, id, resume);
  return { id };
}

export async function updateNote(
  scope: MemberScope,
  { id, ...note }: ParsedInputOf<typeof api.updateNote>,
): Promise<void> {
  const before = await findOwned(scope, notes, id);
  const { resume, job } = await findResume(scope, before.resumeId, 'canComment');
  if (before.authorId !== scope.member.id) throw forbidden();
  const mentionIds = [...new Set(note.mentionIds)];
  const newIds = mentionIds.filter((each) => !before.mentionIds.includes(each));
  await requireMentionable(scope, { resume, job }, newIds);
  await scope.db
    .update(notes)
    .set({ ...note, mentionIds, editedAt: now })
    .where(eq(notes.id, id));
  await tellMentioned(scope, newIds, id, resume);
}

export async function deleteNote(scope: MemberScope, { id }: { id: number }): Promise<void> {
  const { resumeId, authorId } = await findOwned(scope, notes, id);
  const { permissions } = await findResumeToChange(scope, resumeId, 'canComment');
  if (authorId !== scope.member.id && !permissions.canDelete) throw forbidden();
  await scope.db.delete(notes).where(eq(notes.id, id));
}
