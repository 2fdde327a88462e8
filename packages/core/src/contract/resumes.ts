import * as z from 'zod/mini';
import { optional, recordId } from '../fields';
import { defineOperation } from './operation';
import { pipelineStep } from './pipeline';
import { historyEntry, resumeDetails, resumeRow } from './resume-shapes';
import { instantText, pageInput, pageOf, searchInput } from './shapes';

export const listResumes = defineOperation({
  summary:
    'Resumes in the jobs that the caller has access to, most recently received or moved first',
  method: 'GET',
  path: '/api/v2/resumes',
  access: { caller: 'employer', right: 'resumes.view' },
  input: z.object({
    q: searchInput,
    jobId: optional(recordId('job')),
    stepId: optional(recordId('step')),
    ...pageInput,
  }),
  output: z.object(pageOf(resumeRow)),
});

export const getResume = defineOperation({
  summary: 'A resume with its details, files and history, and the steps it can go to',
  method: 'GET',
  path: '/api/v2/resumes/{id}',
  access: { caller: 'employer', right: 'resumes.view' },
  input: z.object({ id: recordId('resume') }),
  output: z.object({
    ...resumeRow.shape,
    ...resumeDetails.shape,
    /** The name of the identified link that it came by. */
    linkName: z.nullable(z.string()),
    /** There are sensitive details, and the caller may not see them. */
    hasHiddenDetails: z.boolean(),
    /** What was sent with this mobile number after the first application, newest first. */
    laterSubmissions: z.array(z.extend(resumeDetails, { id: z.number(), receivedAt: instantText })),
    steps: z.array(pipelineStep),
    /** Newest first. */
    history: z.array(historyEntry),
  }),
});
export type Resume = z.output<typeof getResume.output>;
