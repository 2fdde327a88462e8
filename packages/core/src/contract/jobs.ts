import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { flag, instant, list, optional, recordId, wholeNumber } from '../fields';
import { applicationForm } from './application-form';
import {
  editedStepsInput,
  jobAccessLevel,
  jobData,
  jobHeadline,
  jobInput,
  newStepsInput,
} from './job-shapes';
import { defineOperation } from './operation';
import { created, instantText, named, nothing, pageInput, pageOf, searchInput } from './shapes';
import { stepOutline } from './step-templates';

const id = recordId('job');

const jobStatus = {
  isActive: z.boolean(),
  /** When an active job will deactivate by itself. */
  deactivateAt: z.nullable(instantText),
  permissions: z.object({ canEdit: z.boolean(), canViewResumes: z.boolean() }),
};

const jobRow = z.object({
  ...jobHeadline,
  ...jobStatus,
  department: z.nullable(named),
  createdAt: instantText,
  resumeCounts: z.object({
    total: z.number(),
    new: z.number(),
    inProgress: z.number(),
    hired: z.number(),
    archived: z.number(),
  }),
});
export type JobRow = z.output<typeof jobRow>;

export const listJobs = defineOperation({
  summary: 'The jobs that the caller has access to, newest first',
  method: 'GET',
  path: '/api/v2/jobs',
  access: { caller: 'employer', right: 'jobs.view' },
  input: z.object({
    q: searchInput,
    isActive: optional(flag()),
    departmentId: optional(recordId('department')),
    ...pageInput,
  }),
  output: z.object(pageOf(jobRow)),
});

export const getJob = defineOperation({
  summary: 'A job, in the shape that updating it takes',
  method: 'GET',
  path: '/api/v2/jobs/{id}',
  access: { caller: 'employer', right: 'jobs.view' },
  input: z.object({ id }),
  output: z.object({
    id: z.number(),
    ...jobStatus,
    /** Grows with each edit. */
    revision: z.number(),
    data: jobData,
    militaryServiceStatusId: z.nullable(z.number()),
    steps: z.array(
      z.extend(stepOutline, {
        id: z.number(),
        approverIds: z.array(z.number()),
        resumeCount: z.number(),
      }),
    ),
    users: z.array(z.object({ userId: z.number(), accessLevels: z.array(jobAccessLevel) })),
    formId: z.number(),
    fields: z.nullable(applicationForm.shape.fields),
    customFields: z.nullable(applicationForm.shape.customFields),
  }),
});
export type Job = z.output<typeof getJob.output>;

export const createJob = defineOperation({
  summary:
    "Create a job, active unless `isActive` is false. It gets the company's default steps " +
    'when `steps` is absent or the caller may not edit steps. The caller joins its team.',
  method: 'POST',
  path: '/api/v2/jobs',
  access: { caller: 'employer', right: 'jobs.create' },
  input: z.extend(jobInput, {
    steps: z.optional(newStepsInput),
    isActive: optional(flag()),
    /** The recruitment request that this job publishes. */
    requestId: optional(recordId('request')),
  }),
  output: created,
  successMessage: msg`The job has been created`,
});

export const updateJob = defineOperation({
  summary:
    'Replace a job. Its steps stay as they are when `steps` is absent or the caller may not ' +
    'edit steps, and its team when `users` is absent.',
  method: 'PUT',
  path: '/api/v2/jobs/{id}',
  access: { caller: 'employer', right: 'jobs.edit' },
  input: z.extend(jobInput, {
    id,
    /** The one that was read. If a colleague has edited the job since, the answer is 409. */
    revision: optional(wholeNumber(msg`Id`, { min: 1 })),
    /** True also activates an inactive job. */
    publish: optional(flag()),
    steps: z.optional(editedStepsInput),
    /** Where the resumes of each removed step go, as a position in `steps`. */
    stepTransfers: z._default(
      list(
        z.object({
          fromStepId: recordId('step'),
          toStepIndex: wholeNumber(msg`Step`, { min: 0 }),
        }),
      ),
      [],
    ),
  }),
  output: nothing,
  successCode: 204,
  successMessage: msg`The job has been saved`,
});

export const setJobStatus = defineOperation({
  summary: 'Enable or disable a job. An enabled job may be given a time to deactivate.',
  method: 'PUT',
  path: '/api/v2/jobs/{id}/status',
  access: { caller: 'employer', right: 'jobs.edit' },
  input: z.object({
    id,
    isActive: flag(),
    deactivateAt: optional(instant(msg`Deactivation time`)),
  }),
  output: nothing,
  successCode: 204,
});

export const copyJob = defineOperation({
  summary:
    'Copy a job with its form, steps, team and test. The copy is inactive and has no resumes.',
  method: 'POST',
  path: '/api/v2/jobs/{id}/copy',
  access: { caller: 'employer', right: 'jobs.create' },
  input: z.object({ id }),
  output: created,
  successMessage: msg`The job has been copied`,
});
