import { tehranToday } from '@jazb/core';
import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/tasks';
import { and, count, eq, ne, sql } from 'drizzle-orm';
import { byNumber, byTime, pagerOf } from '../../platform/database/ordered-paging';
import type { Page } from '../../platform/database/paging';
import { one } from '../../platform/database/queries';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { findAllOwned } from '../company/owned-records';
import { jobs } from '../jobs/tables';
import { fullName } from '../members/full-name';
import { memberNames } from '../members/member-names';
import { users } from '../members/tables';
import { findResume } from '../resumes/find-resume';
import { resumes } from '../resumes/tables';
import { tasks } from './tables';
import { isOwnTask, taskPermissions } from './task-access';

// In days: the dated come first, then the undated, then the finished.
const urgency = sql`coalesce(${tasks.deadline} - '2000-01-01', 1e6) + case when ${tasks.status} = 'done' then 1e7 else 0 end`;

export async function listTasks(
  scope: MemberScope,
  { resumeId, assigneeId, creatorId, type, isDone, ...page }: ParsedInputOf<typeof api.listTasks>,
): Promise<Page<Presentable<api.EmployeeTask>>> {
  const { db, member } = scope;
  if (resumeId) await findResume(scope, resumeId);
  await findAllOwned(scope, users, [assigneeId ?? [], creatorId ?? []].flat());
  const filter = and(
    resumeId ? eq(tasks.resumeId, resumeId) : isOwnTask(member),
    assigneeId ? eq(tasks.assigneeId, assigneeId) : undefined,
    creatorId ? eq(tasks.creatorId, creatorId) : undefined,
    type ? eq(tasks.type, type) : undefined,
    isDone === null ? undefined : (isDone ? eq : ne)(tasks.status, 'done'),
  );
  const order = isDone
    ? byTime(tasks.doneAt, tasks.id, 'desc')
    : byNumber(urgency, tasks.id, 'asc');
  const pager = pagerOf(order, page);
  const ofResume = eq(resumes.id, tasks.resumeId);
  const rows = await db
    .select({
      task: tasks,
      position: order.position,
      resume: { id: resumes.id, firstName: resumes.firstName, lastName: resumes.lastName },
      jobTitle: jobs.title,
    })
    .from(tasks)
    .leftJoin(resumes, ofResume)
    .leftJoin(jobs, eq(jobs.id, resumes.jobId))
    .where(and(filter, pager.where))
    .orderBy(...pager.orderBy)
    .limit(pager.limit);
  const { total } = await one(
    db.select({ total: count() }).from(tasks).leftJoin(resumes, ofResume).where(filter),
  );

  const nameOf = await memberNames(scope);
  const presented = rows.map(({ task, position, resume, jobTitle }) => ({
    ...task,
    ...taskPermissions(task, member),
    position,
    isOverdue: task.status !== 'done' && task.deadline !== null && task.deadline < tehranToday(),
    assignee: nameOf(task.assigneeId),
    creator: nameOf(task.creatorId),
    resume: resume && { id: resume.id, name: fullName(resume), jobTitle: jobTitle ?? '' },
    notes: task.notes.map((note) => ({ ...note, authorName: nameOf(note.authorId).name })),
  }));
  return pager.toPage(presented, total);
}
