// Each acts on a selection in one transaction, and says which resumes it left alone and why.
import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { list, optional, recordId } from '../fields';
import { defineOperation } from './operation';
import { moveInput, rejectionIsGiven } from './pipeline';
import { resumeSelection } from './resume-filter';
import { named } from './shapes';

export const skipReasons = [
  'gone',
  'noAccess',
  'approversOnly',
  'movedMeanwhile',
  'otherJob',
  'alreadyThere',
  'lastStep',
  'archived',
  'assigneeHasNoAccess',
  'alreadyInJob',
  'noEmail',
  'sameMessage',
  'testIsOpen',
] as const;
export type SkipReason = (typeof skipReasons)[number];

export const bulkResult = z.object({
  doneCount: z.number(),
  skipped: z.array(
    z.object({
      reason: z.enum(skipReasons),
      /** The reason in the caller's language. */
      text: z.string(),
      count: z.number(),
      /** The first twenty, of those that the caller may see. */
      resumes: z.array(named),
    }),
  ),
});
export type BulkResult = z.output<typeof bulkResult>;

const access = { caller: 'employer', right: 'resumes.move' } as const;
const bulk = { method: 'POST', access, output: bulkResult } as const;
const selection = resumeSelection;

export const moveResumes = defineOperation({
  ...bulk,
  summary:
    'Move resumes to a step of their job. Step 1 rejects them, in any job, and needs reasons.',
  path: '/api/v2/resumes/bulk/move',
  input: z.object({ selection, ...moveInput }).check(rejectionIsGiven),
});

export const advanceResumes = defineOperation({
  ...bulk,
  summary: 'Move each resume to the step after its own',
  path: '/api/v2/resumes/bulk/advance',
  input: z.object({ selection }),
});

export const transferStep = defineOperation({
  ...bulk,
  summary: 'Move every resume in a step to another, or reject them all',
  path: '/api/v2/jobs/{jobId}/steps/{stepId}/resumes/transfer/1',
  input: z
    .object({ jobId: recordId('job'), stepId: recordId('step'), ...moveInput })
    .check(rejectionIsGiven),
  successCode: 204,
});

export const tagResumes = defineOperation({
  ...bulk,
  summary: 'Add and remove tags. Other tags stay.',
  path: '/api/v2/resumes/bulk/tag',
  input: z.object({
    selection,
    addIds: z._default(list(recordId('tag')), []),
    removeIds: z._default(list(recordId('tag')), []),
  }),
});

export const assignResumes = defineOperation({
  ...bulk,
  summary: 'Assign resumes to a reviewer, who is told, or to nobody',
  path: '/api/v2/resumes/bulk/assign',
  input: z.object({ selection, assigneeId: optional(recordId('member', msg`Assignee`)) }),
});

export const copyResumes = defineOperation({
  ...bulk,
  summary:
    "Add the candidates, with their details and files, to another job's first step or, with no " +
    '`jobId`, to the talent pool. The resumes stay where they are.',
  path: '/api/v2/resumes/bulk/copy',
  input: z.object({ selection, jobId: optional(recordId('job', msg`Job`)) }),
});
