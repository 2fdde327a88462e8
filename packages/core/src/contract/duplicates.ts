import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { recordId } from '../fields';
import { defineOperation } from './operation';
import { resumeRow } from './resume-shapes';
import { created, instantText, nothing } from './shapes';

const access = { caller: 'employer', right: 'resumes.edit' } as const;
const pair = z.object({ id: recordId('candidate'), otherId: recordId('candidate') });

export const listDuplicates = defineOperation({
  summary:
    "Other candidates with this one's email address or national code, and the candidates that " +
    'have been merged into this one',
  method: 'GET',
  path: '/api/v2/candidates/{id}/duplicates',
  access: { caller: 'employer', right: 'resumes.view' },
  input: z.object({ id: recordId('candidate') }),
  output: z.object({
    suspects: z.array(
      z.object({
        candidateId: z.number(),
        hasSameEmail: z.boolean(),
        hasSameNationalCode: z.boolean(),
        resumes: z.array(resumeRow),
      }),
    ),
    merges: z.array(
      z.object({ id: z.number(), mobile: z.string(), byName: z.string(), at: instantText }),
    ),
  }),
});
export type Duplicates = z.output<typeof listDuplicates.output>;

export const mergeCandidates = defineOperation({
  summary:
    'Merge the other candidate into this one. Where both are in a job, the other resume becomes ' +
    "a later submission of this one's, which takes its notes, scores, files and history.",
  method: 'POST',
  path: '/api/v2/candidates/{id}/merges',
  access,
  input: pair,
  output: created,
  successMessage: msg`The two have been merged`,
});

export const undoMerge = defineOperation({
  summary: 'Part two merged candidates, each with what they had before',
  method: 'DELETE',
  path: '/api/v2/merges/{id}',
  access,
  input: z.object({ id: recordId('merge') }),
  output: nothing,
  successCode: 204,
  successMessage: msg`The merge has been undone`,
});

export const dismissDuplicate = defineOperation({
  summary: 'Say that two candidates are different people, so that neither is flagged for the other',
  method: 'POST',
  path: '/api/v2/candidates/{id}/distinct',
  access,
  input: pair,
  output: nothing,
  successCode: 204,
});
