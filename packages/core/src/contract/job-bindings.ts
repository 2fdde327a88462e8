// A binding is an ad on an outside job board, which may be connected to one job.
import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { limits } from '../domain/limits';
import {
  email,
  flag,
  longText,
  mobile,
  optional,
  recordId,
  sharedId,
  text,
  url,
  wholeNumber,
} from '../fields';
import { jobBoard } from './job-boards';
import { defineOperation } from './operation';
import { created, nothing, pageInput, pageOf, searchInput } from './shapes';

const jobBinding = z.object({
  id: z.number(),
  jobTitle: z.string(),
  jobId: z.nullable(z.number()),
  /** 1 is enabled, and anything else expired. */
  status: z.number(),
  /** Empty for an ad that mail has named only by its title. */
  code: z.string(),
  jobboardAccount: z.object({ username: z.string(), jobboardId: z.number() }),
  jobBoard,
  url: z.nullable(z.string()),
  /** Null too when the caller may not see that job. */
  linkedJobTitle: z.nullable(z.string()),
  /** It has no job, or one that the caller may edit. */
  canChange: z.boolean(),
  /** The caller may import or push applications into its job. */
  canAddResumes: z.boolean(),
  /** Its applications that are in the inbox. */
  waitingCount: z.number(),
});
export type JobBinding = z.output<typeof jobBinding>;

const access = { caller: 'employer', right: 'jobs.edit' } as const;
const id = recordId('jobBinding');

export const listJobBindings = defineOperation({
  summary: 'Ads to connect a job to, by `?page=`. Both filters are on unless they are given.',
  method: 'POST',
  path: '/api/v2/jobs/{id}/jobBindings',
  access,
  input: z.object({
    id: recordId('job'),
    page: optional(wholeNumber(msg`Page`, { min: 1, max: 100_000 })),
    /** A board's id. Without it, every board. */
    jobBoardSelectId: optional(sharedId(msg`Outside job board`)),
    searchQuery: searchInput,
    excludeExpired: optional(flag()),
    /** Leaves out the ads that are connected to this job. The spelling is public. */
    excludeConected: optional(flag()),
    perPage: pageInput.perPage,
  }),
  output: z.object({
    jobBindings: z.object({
      data: z.array(jobBinding),
      total: z.number(),
      currentPage: z.number(),
      lastPage: z.number(),
    }),
  }),
});

export const toggleJobBinding = defineOperation({
  summary: 'Connect an ad to a job, which takes in the mail that waited for it; null disconnects',
  method: 'POST',
  path: '/api/v2/jobs/jobBindings/{id}/toggle',
  access,
  input: z.object({ id, jobId: optional(recordId('job', msg`Job`)) }),
  output: z.object({ added: z.number() }),
  successCode: 204,
  successMessage: msg`The ad's connection has been saved`,
});

export const listBoardAds = defineOperation({
  summary: "All of the company's ads on outside boards, newest first",
  method: 'GET',
  path: '/api/v2/job-bindings',
  access,
  input: z.object({ q: searchInput, ...pageInput }),
  output: z.object(pageOf(jobBinding)),
});

const adFields = {
  jobTitle: text(msg`Ad title`),
  /** Without it, the code is taken from the address. */
  code: optional(text(msg`Ad code`, { max: 100 })),
};
const adUrl = url(msg`Ad address`);

export const createJobBinding = defineOperation({
  summary: 'Add an ad by its address, which is never opened',
  method: 'POST',
  path: '/api/v2/job-bindings',
  access,
  input: z.object({
    accountId: recordId('jobBoardAccount', msg`Outside job board`),
    url: adUrl,
    ...adFields,
  }),
  output: created,
  successMessage: msg`Saved`,
});

export const updateJobBinding = defineOperation({
  summary: "Replace an ad's title, address and code, or mark it expired",
  method: 'PUT',
  path: '/api/v2/job-bindings/{id}',
  access,
  input: z.object({ id, url: optional(adUrl), ...adFields, isExpired: flag() }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Saved`,
});

export const deleteJobBinding = defineOperation({
  summary: 'Delete an ad. Its resumes stay in their job, and its waiting mail in the inbox.',
  method: 'DELETE',
  path: '/api/v2/job-bindings/{id}',
  access,
  input: z.object({ id }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Deleted`,
});

export const pushApplication = defineOperation({
  summary: "Add an application to a connected ad's job. Sending the same again adds nothing.",
  method: 'POST',
  path: '/api/v2/job-bindings/{id}/applications',
  access: { caller: 'employer', right: 'resumes.edit' },
  input: z.object({
    id,
    firstName: text(msg`First name`),
    lastName: text(msg`Last name`),
    mobile: mobile(),
    email: optional(email()),
    coverLetter: optional(longText(msg`Cover letter`)),
  }),
  uploads: { fields: ['file'], maxFiles: 1, maxBytes: limits.resumeFileBytes },
  output: z.object({ resumeId: z.number(), jobId: z.number() }),
});
