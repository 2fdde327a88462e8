import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { flag, longText, optional, recordId, secret, text, username, wholeNumber } from '../fields';
import { defineOperation } from './operation';
import { resumeDetails, resumeFile } from './resume-shapes';
import { cardToFill, givenScore, scoreInput } from './scores';
import { instantText, nothing } from './shapes';

const access = { caller: 'employer', right: 'resumes.share' } as const;

export const createGuestLink = defineOperation({
  summary:
    'Send a guest expert a link to a restricted view of a resume. It works for `duration` days.',
  method: 'POST',
  path: '/api/v2/resumes/{id}/guest-links',
  access,
  input: z.object({
    id: recordId('resume'),
    username: username(),
    duration: wholeNumber(msg`Validity in days`, { min: 1, max: 30 }),
    /** What their score and comments are shown under. */
    name: optional(text(msg`Expert's name`)),
    /** The original file usually holds contact details, so it is withheld unless this is true. */
    sharesFile: optional(flag()),
    /** The company's first card when absent. */
    cardId: optional(recordId('scoringCard', msg`Scoring card`)),
  }),
  output: z.object({
    id: z.number(),
    /** It is not stored, and so is shown this once. */
    url: z.string(),
    /** False when this server cannot send to such an address: pass the link on yourself. */
    isSent: z.boolean(),
  }),
  successCode: 207,
  successMessage: msg`The guest link has been made`,
});

const guestLink = z.object({
  id: z.number(),
  username: z.string(),
  name: z.nullable(z.string()),
  sharesFile: z.boolean(),
  state: z.enum(['active', 'expired', 'revoked']),
  senderName: z.string(),
  expiresAt: instantText,
  openedAt: z.nullable(instantText),
});
export type GuestLink = z.output<typeof guestLink>;

export const listGuestLinks = defineOperation({
  summary: "A resume's guest links, newest first",
  method: 'GET',
  path: '/api/v2/resumes/{id}/guest-links',
  access,
  input: z.object({ id: recordId('resume') }),
  output: z.object({ data: z.array(guestLink) }),
});

export const revokeGuestLink = defineOperation({
  summary: "End a guest link at once. The guest's score and comments stay.",
  method: 'DELETE',
  path: '/api/v2/guest-links/{id}',
  access,
  input: z.object({ id: recordId('guestLink') }),
  output: nothing,
  successCode: 204,
  successMessage: msg`The link has been revoked`,
});

const guest = { caller: 'anyone' } as const;
const guId = secret(msg`Link`);

export const getGuestView = defineOperation({
  summary:
    'What a guest expert sees: no contact details, identity documents, salary, custom answers, ' +
    "or anyone else's notes and scores. An expired or revoked link answers 410.",
  method: 'GET',
  path: '/api/v2/guest/{guId}',
  access: guest,
  input: z.object({ guId }),
  output: z.object({
    company: z.object({ name: z.string(), logo: z.nullable(z.string()) }),
    jobTitle: z.string(),
    senderName: z.string(),
    expiresAt: instantText,
    resume: z.pick(resumeDetails, {
      firstName: true,
      lastName: true,
      city: true,
      degreeId: true,
      coverLetter: true,
      records: true,
    }),
    /** With a five-minute address, and the text of a Word file, when the employer shares it. */
    file: z.nullable(z.extend(resumeFile, { url: z.string(), text: z.nullable(z.string()) })),
    card: z.nullable(cardToFill),
    score: z.nullable(givenScore),
    comments: z.array(z.object({ id: z.number(), text: z.string(), createdAt: instantText })),
  }),
});
export type GuestView = z.output<typeof getGuestView.output>;

export const readGuestFile = defineOperation({
  summary: 'The file shared with a guest. Their link is checked again on each use.',
  method: 'GET',
  path: '/api/v2/guest-files/content',
  access: guest,
  input: z.object({ token: secret(msg`Link`), download: optional(flag()) }),
  output: 'file',
});

export const saveGuestScore = defineOperation({
  summary: "Give or replace a guest's score",
  method: 'PUT',
  path: '/api/v2/guest/{guId}/score',
  access: guest,
  input: z.object({ guId, ...scoreInput }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Your score has been saved`,
});

export const addGuestComment = defineOperation({
  summary: "Add a guest's comment, which the hiring team reads among the notes",
  method: 'POST',
  path: '/api/v2/guest/{guId}/comments',
  access: guest,
  input: z.object({ guId, text: longText(msg`Comment`) }),
  output: nothing,
  successMessage: msg`Your comment has been sent`,
});
