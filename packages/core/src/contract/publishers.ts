import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { jobLevels, publicationStatuses } from '../domain/publishing';
import { distinctBy, list, option, optional, recordId, sharedId, text } from '../fields';
import { Problem } from '../validation';
import { defineOperation } from './operation';
import { idsOf, instantText, named, nothing } from './shapes';

const access = { caller: 'employer', right: 'jobs.edit' } as const;

/** Each visitor counts once for a job. */
const results = { visitCount: z.number(), resumeCount: z.number() };

const publisherRow = z.extend(named, {
  slug: z.string(),
  description: z.string(),
  site: z.nullable(z.string()),
  jobsPage: z.nullable(z.string()),
  conditions: z.string(),
  accent: z.string(),
  logo: z.nullable(z.string()),
  /** One of the boards that this server hosts. */
  isHosted: z.boolean(),
  /** In rials, from the wallet, once for each job. */
  fee: z.number(),
  acceptsAtOnce: z.boolean(),
  takesInterns: z.boolean(),
  requestCounts: z.object({ waiting: z.number(), approved: z.number(), rejected: z.number() }),
  ...results,
});
export type PublisherRow = z.output<typeof publisherRow>;

export const listPublishers = defineOperation({
  summary: "The publishers, with what each holds and has brought for the caller's jobs",
  method: 'GET',
  path: '/api/v2/publishers',
  access,
  input: nothing,
  output: z.object({ data: z.array(publisherRow) }),
});

const publicationRow = z.object({
  id: z.number(),
  job: z.object({ id: z.number(), title: z.string(), isActive: z.boolean() }),
  publisher: named,
  status: idsOf(publicationStatuses),
  technology: z.nullable(z.string()),
  level: z.nullable(idsOf(jobLevels)),
  /** Its fee has been paid, so asking again is free. */
  isPaid: z.boolean(),
  /** Why it was rejected. */
  reason: z.nullable(z.string()),
  /** Where candidates see the ad, while they can. */
  adUrl: z.nullable(z.string()),
  requestedAt: instantText,
  ...results,
});
export type PublicationRow = z.output<typeof publicationRow>;

export const listPublications = defineOperation({
  summary: "The requests to publish the caller's jobs, newest first",
  method: 'GET',
  path: '/api/v2/publications',
  access,
  input: z.object({
    jobId: optional(recordId('job', msg`Job`)),
    publisherId: optional(sharedId(msg`Publisher`)),
  }),
  output: z.object({ data: z.array(publicationRow) }),
});

export const submitPublications = defineOperation({
  summary:
    'Ask publishers to show a job. Each accepts at once or waits for review. A request that ' +
    'already stands keeps its status, and takes the new technology and level.',
  method: 'POST',
  path: '/api/v2/publications',
  access,
  input: z.object({
    jobId: recordId('job', msg`Job`),
    publisherIds: list(sharedId(msg`Publisher`), {
      whenEmpty: new Problem(msg`Choose at least one publisher`),
    }).check(distinctBy((id) => id)),
    technology: optional(text(msg`Technology`)),
    level: optional(option(msg`Level`, jobLevels)),
  }),
  output: z.object({
    data: z.array(
      z.object({ id: z.number(), publisherId: z.number(), status: idsOf(publicationStatuses) }),
    ),
  }),
});

export const cancelPublication = defineOperation({
  summary: 'Cancel a waiting request, or take an approved ad down',
  method: 'POST',
  path: '/api/v2/publications/{id}/cancel',
  access,
  input: z.object({ id: recordId('publication') }),
  output: nothing,
});
