import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { flag, optional, recordId, secret } from '../fields';
import { defineOperation } from './operation';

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
