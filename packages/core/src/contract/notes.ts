import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { callOutcomes } from '../domain/review';
import { list, longText, option, optional, recordId, report } from '../fields';
import { notEntered } from '../validation';
import { defineOperation } from './operation';
import { created, idsOf, instantText, named, nothing } from './shapes';

const access = { caller: 'employer', right: 'resumes.comment' } as const;

const note = z.object({
  id: z.number(),
  text: z.nullable(z.string()),
  /** Set when it records a phone call. */
  callOutcome: z.nullable(idsOf(callOutcomes)),
  authorName: z.string(),
  isByGuest: z.boolean(),
  isMine: z.boolean(),
  mentions: z.array(named),
  createdAt: instantText,
  editedAt: z.nullable(instantText),
});
export type Note = z.output<typeof note>;

const noteInput = {
  text: optional(longText(msg`Note`)),
  callOutcome: optional(option(msg`Call outcome`, callOutcomes)),
  /** They are told, so each must have access to the resume. */
  mentionIds: z._default(list(recordId('member'), { max: 20 }), []),
};

function saysSomething(
  payload: z.core.ParsePayload<{ text: unknown; callOutcome: unknown }>,
): void {
  const { text, callOutcome } = payload.value;
  if (!text && !callOutcome) report(payload, notEntered(msg`Note`), ['text']);
}

export const listNotes = defineOperation({
  summary: "A resume's notes, calls and guests' comments, newest first",
  method: 'GET',
  path: '/api/v2/resumes/{id}/notes',
  access: { caller: 'employer', right: 'resumes.view' },
  input: z.object({ id: recordId('resume') }),
  output: z.object({ data: z.array(note) }),
});

const readers = z.array(z.extend(named, { img: z.nullable(z.string()) }));

export const listResumeReaders = defineOperation({
  summary: 'The members who have access to a resume, and so can be mentioned or assigned',
  method: 'GET',
  path: '/api/v2/resumes/{id}/readers',
  access: { caller: 'employer', right: 'resumes.view' },
  input: z.object({ id: recordId('resume') }),
  output: z.object({
    data: readers,
    /** From outside the job's team. They can be mentioned, but not assigned. */
    interviewers: readers,
  }),
});

export const addNote = defineOperation({
  summary: 'Add a note to a resume or, with `callOutcome`, log a phone call',
  method: 'POST',
  path: '/api/v2/resumes/{id}/notes',
  access,
  input: z.object({ id: recordId('resume'), ...noteInput }).check(saysSomething),
  output: created,
});

export const updateNote = defineOperation({
  summary: "Replace one of the caller's own notes",
  method: 'PUT',
  path: '/api/v2/notes/{id}',
  access,
  input: z.object({ id: recordId('note'), ...noteInput }).check(saysSomething),
  output: nothing,
  successCode: 204,
});

export const deleteNote = defineOperation({
  summary: "Delete a note: the caller's own or, with the right to delete resumes, anyone's",
  method: 'DELETE',
  path: '/api/v2/notes/{id}',
  access,
  input: z.object({ id: recordId('note') }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Deleted`,
});
