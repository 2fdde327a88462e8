import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { jobLevels, publicationStatuses } from '../domain/publishing';
import { field, flag, longText, option, optional, recordId, sharedId, text, url } from '../fields';
import { checkParsed, Problem } from '../validation';
import { imageUpload } from './images';
import { internRequestRow } from './intern-requests';
import { jobBoard } from './job-boards';
import { defineOperation } from './operation';
import { created, idsOf, instantText, named, nothing, pageInput, pageOf } from './shapes';

const access = { caller: 'operator' } as const;
const saved = { output: nothing, successCode: 204, successMessage: msg`Saved` } as const;

const managedPublisher = z.extend(named, {
  slug: z.string(),
  description: z.string(),
  site: z.nullable(z.string()),
  jobsPage: z.nullable(z.string()),
  conditions: z.string(),
  accent: z.string(),
  logo: z.nullable(z.string()),
  isHosted: z.boolean(),
  acceptsAtOnce: z.boolean(),
  takesInterns: z.boolean(),
  isActive: z.boolean(),
  /** Approved ads of active jobs. */
  adCount: z.number(),
});
export type ManagedPublisher = z.output<typeof managedPublisher>;

// It starts with a letter, because a publisher may also be named by its id.
const slug = field(
  z.string(),
  (typed) => {
    const value = typed.trim().toLowerCase();
    return /^[a-z][a-z\d-]{1,39}$/.test(value)
      ? value
      : new Problem(msg`Use 2 to 40 English letters, digits or hyphens, starting with a letter`);
  },
  { example: 'my-site' },
);

const publisherDetails = {
  name: text(msg`Publisher name`),
  description: text(msg`Description`),
  /** With `jobsPage`, ignored for a board that this server hosts. */
  site: optional(url(msg`Website`)),
  jobsPage: optional(url(msg`Jobs page`)),
  conditions: longText(msg`Release conditions`),
  accent: field(
    z.string(),
    (typed) =>
      checkParsed(typed, msg`Colour`, (value) => /^#[\da-f]{6}$/i.exec(value)?.[0] ?? null),
    { example: '#0a6b6f' },
  ),
  acceptsAtOnce: flag(),
  takesInterns: flag(),
};

export const listManagedPublishers = defineOperation({
  summary: 'Every publisher, hidden ones included',
  method: 'GET',
  path: '/api/v2/operator/publishers',
  access,
  input: nothing,
  output: z.object({ data: z.array(managedPublisher) }),
});

export const createPublisher = defineOperation({
  summary: "Add a publisher. Its `slug` goes in its site's embed code, and never changes.",
  method: 'POST',
  path: '/api/v2/operator/publishers',
  access,
  input: z.object({ ...publisherDetails, slug }),
  output: created,
  successMessage: msg`Saved`,
});

export const updatePublisher = defineOperation({
  summary: 'Change a publisher',
  method: 'PUT',
  path: '/api/v2/operator/publishers/{id}',
  access,
  input: z.object({ ...publisherDetails, id: sharedId() }),
  ...saved,
});

export const setPublisherActive = defineOperation({
  summary: 'Hide a publisher with its ads, or show it again. Nothing is deleted.',
  method: 'PUT',
  path: '/api/v2/operator/publishers/{id}/active',
  access,
  input: z.object({ id: sharedId(), isActive: flag() }),
  ...saved,
});

export const setPublisherLogo = defineOperation({
  summary: "Set a publisher's logo, as multipart. With no image, remove it.",
  method: 'PUT',
  path: '/api/v2/operator/publishers/{id}/logo',
  access,
  input: z.object({ id: sharedId() }),
  uploads: imageUpload,
  ...saved,
});

const requestFilter = z.object({
  status: optional(option(msg`Status`, publicationStatuses)),
  publisherId: optional(sharedId(msg`Publisher`)),
  ...pageInput,
});

const adToReview = z.object({
  id: z.number(),
  company: named,
  publisher: z.extend(named, { conditions: z.string() }),
  /** `duties` is HTML. */
  job: z.object({ id: z.number(), title: z.string(), duties: z.string(), isActive: z.boolean() }),
  status: idsOf(publicationStatuses),
  technology: z.nullable(z.string()),
  level: z.nullable(idsOf(jobLevels)),
  reason: z.nullable(z.string()),
  requestedAt: instantText,
});
export type AdToReview = z.output<typeof adToReview>;

export const listAdsToReview = defineOperation({
  summary: "Every company's requests to publish a job, newest first",
  method: 'GET',
  path: '/api/v2/operator/publications',
  access,
  input: requestFilter,
  output: z.object(pageOf(adToReview)),
});

export const listInternRequestsToReview = defineOperation({
  summary: "Every company's requests for interns, newest first",
  method: 'GET',
  path: '/api/v2/operator/intern-requests',
  access,
  input: requestFilter,
  output: z.object(pageOf(z.extend(internRequestRow, { company: named }))),
});

const decision = {
  status: z.enum(['approved', 'rejected']),
  /** A rejection needs one. */
  reason: optional(text(msg`Reason`, { max: 1000 })),
};

export const decideOnAd = defineOperation({
  summary: 'Approve or reject a waiting ad, or take an approved one down',
  method: 'POST',
  path: '/api/v2/operator/publications/{id}/decision',
  access,
  input: z.object({ id: recordId('publication'), ...decision }),
  output: nothing,
  successMessage: msg`Your decision has been saved`,
});

export const decideOnInternRequest = defineOperation({
  ...decideOnAd,
  summary: 'Approve or reject a request for interns',
  path: '/api/v2/operator/intern-requests/{id}/decision',
  input: z.object({ id: recordId('internRequest'), ...decision }),
});

export const listManagedJobBoards = defineOperation({
  summary: 'The outside job boards',
  method: 'GET',
  path: '/api/v2/operator/job-boards',
  access,
  input: nothing,
  output: z.object({ data: z.array(jobBoard) }),
});

export const updateJobBoard = defineOperation({
  summary: "Change an outside job board's name and the address of its employers' panel",
  method: 'PUT',
  path: '/api/v2/operator/job-boards/{id}',
  access,
  input: z.object({
    id: sharedId(),
    name: text(msg`Display name`),
    panelUrl: url(msg`Employer panel address`),
  }),
  ...saved,
});

export const setJobBoardLogo = defineOperation({
  ...setPublisherLogo,
  summary: "Set an outside job board's logo, as multipart. With no image, remove it.",
  path: '/api/v2/operator/job-boards/{id}/logo',
});
