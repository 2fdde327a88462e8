import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { limits } from '../domain/limits';
import { flag, optional, recordId, secret } from '../fields';
import { defineOperation } from './operation';
import { created, nothing } from './shapes';

export const getFileLink = defineOperation({
  summary: "A five-minute address for a resume's file, which works only while this session lasts",
  method: 'GET',
  path: '/api/v2/files/{id}/link',
  access: { caller: 'employer', right: 'resumes.view' },
  input: z.object({ id: recordId('file'), download: optional(flag()) }),
  output: z.object({ url: z.string() }),
});

export const readFile = defineOperation({
  summary: "A file's bytes. The session's access is checked again on each use.",
  method: 'GET',
  path: '/api/v2/files/content',
  access: { caller: 'anyone' },
  input: z.object({ token: secret(msg`Link`), download: optional(flag()) }),
  output: 'file',
});

export const getFileText = defineOperation({
  summary: 'The text that was read from a PDF or DOCX file. Other kinds have no status.',
  method: 'GET',
  path: '/api/v2/files/{id}/text',
  access: { caller: 'employer', right: 'resumes.view' },
  input: z.object({ id: recordId('file') }),
  output: z.object({
    status: z.nullable(z.enum(['waiting', 'parsed', 'no-text', 'encrypted', 'corrupt'])),
    text: z.nullable(z.string()),
  }),
});

export const addAttachment = defineOperation({
  summary: 'Add a file to a resume, as multipart',
  method: 'POST',
  path: '/api/v2/resumes/{id}/files',
  access: { caller: 'employer', right: 'resumes.comment' },
  input: z.object({ id: recordId('resume') }),
  uploads: { fields: ['file'], maxFiles: 1, maxBytes: limits.resumeFileBytes },
  output: created,
  successMessage: msg`The file has been added`,
});

export const deleteAttachment = defineOperation({
  summary:
    'Delete a file that the caller added or, with the right to edit resumes, that any member did',
  method: 'DELETE',
  path: '/api/v2/files/{id}',
  access: { caller: 'employer', right: 'resumes.comment' },
  input: z.object({ id: recordId('file') }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Deleted`,
});
