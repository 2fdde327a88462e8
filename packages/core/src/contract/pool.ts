import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { flag, optional, recordId } from '../fields';
import { defineOperation } from './operation';
import { nothing } from './shapes';

export const getPool = defineOperation({
  summary: "The talent pool. Its `jobId` stands for it wherever a call takes a resume's job.",
  method: 'GET',
  path: '/api/v2/pool',
  access: { caller: 'employer', right: 'pool.use' },
  input: nothing,
  output: z.object({
    jobId: z.number(),
    takesApplications: z.boolean(),
    /** What a general application asks. */
    formId: z.number(),
  }),
});

export const updatePool = defineOperation({
  summary: "Open or close the widget's general application, and choose its form",
  method: 'PUT',
  path: '/api/v2/pool',
  access: { caller: 'employer', right: 'integration.manage' },
  input: z.object({ takesApplications: flag(), formId: optional(recordId('form', msg`Form`)) }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Saved`,
});
