import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/tasks';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import { one } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import { conflict } from '../../platform/refusal';
import { requireReaders } from '../jobs/job-readers';
import { findMember } from '../members/find-member';
import { tellTaskDone, tellTaskGiven } from '../notifications/review-notices';
import { findResume } from '../resumes/find-resume';
import { type TaskRecord, tasks } from './tables';
import { findTask } from './task-access';

const maxNotes = 100;

async function requireAssignee(
  scope: MemberScope,
  { assigneeId, resumeId }: Pick<TaskRecord, 'assigneeId' | 'resumeId'>,
): Promise<void> {
  await findMember(scope, assigneeId);
  if (!resumeId) return;
  const { job } = await findResume(scope, resumeId, 'canComment');
  await requireReaders(scope, job, [assigneeId], 'assigneeId');
}

function noteBy({ member }: MemberScope, text: string): TaskRecord['notes'][number] {
  return { text, authorId: member.id, at: new Date().toISOString() };
}

export async function createTask(
  scope: MemberScope,
  { note, ...values }: ParsedInputOf<typeof api.createTask>,
): Promise<{ id: number }> {
  await requireAssignee(scope, values);
  const notes = note ? [noteBy(scope, note)] : [];
  const task = await one(
    scope.db
      .insert(tasks)
      .values({ ...values, notes, creatorId: scope.member.id })
      .returning(),
  );
  await tellTaskGiven(scope, task.assigneeId, task);
  return task;
}

export async function updateTask(
  scope: MemberScope,
  { id, ...values }: ParsedInputOf<typeof api.updateTask>,
): Promise<void> {
  const before = await findTask(scope, id, 'canEdit');
  const task = { ...before, ...values };
  await requireAssignee(scope, task);
  await scope.db.update(tasks).set(values).where(eq(tasks.id, id));
  if (task.assigneeId !== before.assigneeId) await tellTaskGiven(scope, task.assigneeId, task);
}

export async function setTaskStatus(
  scope: MemberScope,
  { id, status }: ParsedInputOf<typeof api.setTaskStatus>,
): Promise<void> {
  const task = await findTask(scope, id, 'canWork');
  if (task.status === status) return;
  const doneAt = status === 'done' ? now : null;
  await scope.db.update(tasks).set({ status, doneAt }).where(eq(tasks.id, id));
  if (doneAt) await tellTaskDone(scope, task.creatorId, task);
}

export async function addTaskNote(
  scope: MemberScope,
  { id, text }: ParsedInputOf<typeof api.addTaskNote>,
): Promise<void> {
  const { notes } = await findTask(scope, id, 'canWork');
  if (notes.length >= maxNotes) throw conflict(msg`A task can hold at most 100 notes`);
  await scope.db
    .update(tasks)
    .set({ notes: [...notes, noteBy(scope, text)] })
    .where(eq(tasks.id, id));
}

export async function deleteTask(scope: MemberScope, { id }: { id: number }): Promise<void> {
  await findTask(scope, id, 'canEdit');
  await scope.db.delete(tasks).where(eq(tasks.id, id));
}
