import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { limits } from '../domain/limits';
import { flag, optional, recordId, text } from '../fields';
import { defineOperation } from './operation';
import { created, named, nothing } from './shapes';

const access = { caller: 'employer', right: 'resumes.view' } as const;
const jobId = optional(recordId('job'));

export const listSavedViews = defineOperation({
  summary: "The caller's own and the shared views: those for any job, and those for this one",
  method: 'GET',
  path: '/api/v2/saved-views',
  access,
  input: z.object({ jobId }),
  output: z.object({
    data: z.array(
      z.extend(named, {
        query: z.string(),
        jobId: z.nullable(z.number()),
        isShared: z.boolean(),
        canDelete: z.boolean(),
      }),
    ),
  }),
});

export const saveView = defineOperation({
  summary: "Save filters and an order under a name. It replaces the caller's view of that name.",
  method: 'POST',
  path: '/api/v2/saved-views',
  access,
  input: z.object({
    name: text(msg`View name`, { max: 60 }),
    /** The query string of the list's address. */
    query: text(msg`Filter`, { max: limits.longText }),
    jobId,
    isShared: optional(flag()),
  }),
  output: created,
  successMessage: msg`Saved`,
});

export const deleteSavedView = defineOperation({
  summary: "Delete a view: the caller's own or, for a senior user, any shared one",
  method: 'DELETE',
  path: '/api/v2/saved-views/{id}',
  access,
  input: z.object({ id: recordId('savedView') }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Deleted`,
});
