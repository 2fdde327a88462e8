import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { limits } from '../domain/limits';
import { email, flag, mobile, optional, recordId, secret, text } from '../fields';
import { defineOperation } from './operation';
import { created, named, nothing } from './shapes';

const access = { caller: 'employer', right: 'resumes.edit' } as const;
const oneFile = { fields: ['file'], maxFiles: 1, maxBytes: limits.resumeFileBytes };
const batchId = recordId('uploadBatch');
const rowId = recordId('uploadRow');
const jobId = recordId('job', msg`Job`);
const readingStatuses = ['parsed', 'no-text', 'encrypted', 'corrupt'] as const;

const foundPerson = {
  firstName: z.nullable(z.string()),
  lastName: z.nullable(z.string()),
  mobile: z.nullable(z.string()),
  email: z.nullable(z.string()),
};

/** What a row needs before it can be submitted. */
export const completeRow = z.object({
  firstName: text(msg`First name`),
  lastName: text(msg`Last name`),
  mobile: mobile(),
  email: email(),
});

const uploadRow = z.object({
  id: z.number(),
  fileName: z.string(),
  status: z.enum(['waiting', ...readingStatuses]),
  ...foundPerson,
  /** Why the row cannot be submitted yet, by field. */
  errors: z.record(z.string(), z.string()),
  /** Another row of the batch that has this mobile number. */
  repeatedRowId: z.nullable(z.number()),
  /** Their resume in this job, to which the file would be added as a later submission. */
  existingResumeId: z.nullable(z.number()),
  isReady: z.boolean(),
});
export type UploadRow = z.output<typeof uploadRow>;

const uploadBatch = z.object({
  id: z.number(),
  /** Null once the member may no longer add to it. */
  job: z.nullable(z.extend(named, { isPool: z.boolean() })),
  rows: z.array(uploadRow),
});
export type UploadBatch = z.output<typeof uploadBatch>;

export const getUploadBatch = defineOperation({
  summary: "The caller's unsubmitted mass upload, if there is one",
  method: 'GET',
  path: '/api/v2/upload-batches/current',
  access,
  input: nothing,
  output: z.object({ batch: z.nullable(uploadBatch) }),
});

export const startUploadBatch = defineOperation({
  summary: 'Start a mass upload. An unsubmitted one must be submitted or discarded first.',
  method: 'POST',
  path: '/api/v2/upload-batches',
  access,
  input: z.object({ jobId }),
  output: created,
});

export const changeUploadBatchJob = defineOperation({
  summary: 'Choose another job for a mass upload',
  method: 'PUT',
  path: '/api/v2/upload-batches/{id}',
  access,
  input: z.object({ id: batchId, jobId }),
  output: nothing,
  successCode: 204,
});

export const discardUploadBatch = defineOperation({
  summary: 'Discard a mass upload and its files',
  method: 'DELETE',
  path: '/api/v2/upload-batches/{id}',
  access,
  input: z.object({ id: batchId }),
  output: nothing,
});

export const submitUploadBatch = defineOperation({
  summary:
    'Make resumes of the rows. All must be ready, unless `readyOnly` leaves the rest for later.',
  method: 'POST',
  path: '/api/v2/upload-batches/{id}/submit',
  access,
  input: z.object({ id: batchId, readyOnly: optional(flag()) }),
  output: z.object({ added: z.number(), addedToExisting: z.number(), left: z.number() }),
});

export const addUploadRow = defineOperation({
  summary:
    'Add a PDF to a mass upload, to be read in the background. The same file adds nothing twice.',
  method: 'POST',
  path: '/api/v2/upload-batches/{id}/rows',
  access,
  input: z.object({ id: batchId }),
  uploads: oneFile,
  output: z.extend(created, { isRepeat: z.boolean() }),
});

export const updateUploadRow = defineOperation({
  summary: "Save a row's fields as they are typed, finished or not",
  method: 'PUT',
  path: '/api/v2/upload-rows/{id}',
  access,
  input: z.object({
    id: rowId,
    firstName: optional(text(msg`First name`)),
    lastName: optional(text(msg`Last name`)),
    mobile: optional(text(msg`Mobile number`)),
    email: optional(text(msg`Email`)),
  }),
  output: nothing,
  successCode: 204,
});

export const removeUploadRow = defineOperation({
  summary: 'Take a row and its file out of a mass upload',
  method: 'DELETE',
  path: '/api/v2/upload-rows/{id}',
  access,
  input: z.object({ id: rowId }),
  output: nothing,
});

export const getUploadRowLink = defineOperation({
  summary: "A five-minute address for a row's file, which works only while this session lasts",
  method: 'GET',
  path: '/api/v2/upload-rows/{id}/link',
  access,
  input: z.object({ id: rowId, download: optional(flag()) }),
  output: z.object({ url: z.string() }),
});

export const readUploadRowFile = defineOperation({
  summary: "The bytes of a row's file. The session's access is checked again on each use.",
  method: 'GET',
  path: '/api/v2/upload-rows/content',
  access: { caller: 'anyone' },
  input: z.object({ token: secret(msg`Link`), download: optional(flag()) }),
  output: 'file',
});

export const readResumeFile = defineOperation({
  summary: "Find the name and contacts in a resume's file, which is not kept",
  method: 'POST',
  path: '/api/v2/resume-readings',
  access,
  input: nothing,
  uploads: oneFile,
  output: z.object({ status: z.enum(readingStatuses), ...foundPerson }),
});

export const addResume = defineOperation({
  summary: 'Add one resume by hand, with or without a file',
  method: 'POST',
  path: '/api/v2/resumes',
  access,
  input: z.extend(completeRow, { jobId, email: optional(email()) }),
  uploads: oneFile,
  output: created,
});
