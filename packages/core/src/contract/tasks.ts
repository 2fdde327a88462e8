import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { taskStatuses, taskTypes } from '../domain/review';
import { date, flag, longText, option, optional, recordId, text } from '../fields';
import { defineOperation } from './operation';
import { created, idsOf, instantText, named, nothing, pageInput, pageOf } from './shapes';

const access = { caller: 'employer', right: 'member' } as const;
const id = recordId('task');
const type = option(msg`Task type`, taskTypes);

const task = z.object({
  id: z.number(),
  title: z.string(),
  type: idsOf(taskTypes),
  deadline: z.nullable(z.string()),
  isOverdue: z.boolean(),
  status: idsOf(taskStatuses),
  doneAt: z.nullable(instantText),
  assignee: named,
  creator: named,
  resume: z.nullable(z.extend(named, { jobTitle: z.string() })),
  /** Oldest first. */
  notes: z.array(z.object({ text: z.string(), authorName: z.string(), at: instantText })),
  /** Its creator and senior users may edit or delete it. */
  canEdit: z.boolean(),
  /** They and its assignee may change its status and add notes. */
  canWork: z.boolean(),
});
export type EmployeeTask = z.output<typeof task>;

const taskInput = {
  title: text(msg`Task title`),
  type,
  /** It runs to the end of this Tehran day. */
  deadline: optional(date(msg`Deadline`)),
  assigneeId: recordId('member', msg`Person responsible`),
};

export const listTasks = defineOperation({
  summary:
    "Tasks, the nearest deadline first: a resume's, or else those that the caller was given or " +
    "has given. A senior user sees everyone's.",
  method: 'GET',
  path: '/api/v2/tasks',
  access,
  input: z.object({
    resumeId: optional(recordId('resume')),
    assigneeId: optional(recordId('member')),
    creatorId: optional(recordId('member')),
    type: optional(type),
    /** True lists the finished ones, the latest first. */
    isDone: optional(flag()),
    ...pageInput,
  }),
  output: z.object(pageOf(task)),
});

export const createTask = defineOperation({
  summary: 'Give a member a task, and tell them. For a resume, both must have access to it.',
  method: 'POST',
  path: '/api/v2/tasks',
  access,
  input: z.object({
    ...taskInput,
    resumeId: optional(recordId('resume')),
    note: optional(longText(msg`Note`)),
  }),
  output: created,
  successMessage: msg`The task has been added`,
});

export const updateTask = defineOperation({
  summary: "Replace a task's title, type, deadline and assignee",
  method: 'PUT',
  path: '/api/v2/tasks/{id}',
  access,
  input: z.object({ id, ...taskInput }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Saved`,
});

export const setTaskStatus = defineOperation({
  summary: "Change a task's status. Its creator is told when it is done.",
  method: 'PUT',
  path: '/api/v2/tasks/{id}/status',
  access,
  input: z.object({ id, status: option(msg`Status`, taskStatuses) }),
  output: nothing,
  successCode: 204,
});

export const addTaskNote = defineOperation({
  summary: 'Add a note to a task',
  method: 'POST',
  path: '/api/v2/tasks/{id}/notes',
  access,
  input: z.object({ id, text: longText(msg`Note`) }),
  output: nothing,
});

export const deleteTask = defineOperation({
  summary: 'Delete a task',
  method: 'DELETE',
  path: '/api/v2/tasks/{id}',
  access,
  input: z.object({ id }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Deleted`,
});
