import * as z from 'zod/mini';
import { defineOperation } from './operation';
import { resumeRow } from './resume-shapes';
import { nothing } from './shapes';

export const getDashboard = defineOperation({
  summary: 'Figures for the jobs and resumes that the caller has access to',
  method: 'GET',
  path: '/api/v2/dashboard',
  access: { caller: 'employer', right: 'member' },
  input: nothing,
  output: z.object({
    jobCount: z.number(),
    activeJobCount: z.number(),
    resumeCounts: z.object({
      total: z.number(),
      new: z.number(),
      inProgress: z.number(),
      hired: z.number(),
    }),
    /** The last 14 Tehran days, oldest first, with none left out. */
    receivedByDay: z.array(z.object({ date: z.string(), count: z.number() })),
    /** The latest resumes that wait in a step of the kind `new`. */
    awaitingReview: z.array(resumeRow),
  }),
});
