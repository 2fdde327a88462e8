// The mail from outside job boards that could not go into a job by itself.
import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import type { Option } from '../domain/options';
import {
  email,
  flag,
  list,
  mobile,
  optional,
  recordId,
  secret,
  text,
  wholeNumber,
} from '../fields';
import { Problem } from '../validation';
import { jobBoard } from './job-boards';
import { defineOperation } from './operation';
import { idsOf, instantText, nothing, pageInput, pageOf, searchInput } from './shapes';

export const waitingReasons = [
  { id: 'tooLarge', text: msg`Too large to read` },
  { id: 'unreadable', text: msg`Damaged mail` },
  { id: 'suspectSender', text: msg`Sender not confirmed` },
  { id: 'severalPeople', text: msg`Several resumes in one mail` },
  { id: 'noAd', text: msg`Ad not recognised` },
  { id: 'notConnected', text: msg`Ad not connected` },
  { id: 'jobInactive', text: msg`Inactive job` },
  { id: 'noResume', text: msg`No resume attached` },
  { id: 'noDetails', text: msg`Name or mobile missing` },
  /** What held it has since been put right by hand. */
  { id: 'ready', text: msg`Ready to add` },
] as const satisfies readonly Option<string>[];
export type WaitingReason = (typeof waitingReasons)[number]['id'];

const mailRow = z.object({
  id: z.number(),
  jobBoard,
  subject: z.string(),
  receivedAt: instantText,
  reason: idsOf(waitingReasons),
  firstName: z.nullable(z.string()),
  lastName: z.nullable(z.string()),
  mobile: z.nullable(z.string()),
  email: z.nullable(z.string()),
  ad: z.nullable(z.object({ id: z.number(), title: z.string(), jobId: z.nullable(z.number()) })),
});
export type BoardMailRow = z.output<typeof mailRow>;

const boardMail = z.extend(mailRow, {
  sender: z.string(),
  /** Plain text, whatever the mail was. */
  text: z.string(),
  /** The resume comes first. */
  files: z.array(z.object({ name: z.string(), type: z.string(), size: z.number() })),
  /** What was read from the first file. */
  fileText: z.nullable(z.string()),
});
export type BoardMail = z.output<typeof boardMail>;

const access = { caller: 'employer', right: 'resumes.edit' } as const;
const id = recordId('boardMail');
const ids = list(id, { whenEmpty: new Problem(msg`Choose at least one mail`) });

export const listBoardMails = defineOperation({
  summary: "Waiting mail, newest first: of the caller's jobs, or all with access to every job",
  method: 'GET',
  path: '/api/v2/board-mails',
  access,
  input: z.object({ q: searchInput, ...pageInput }),
  output: z.object(pageOf(mailRow)),
});

export const getBoardMail = defineOperation({
  summary: 'A waiting mail, with its text and files',
  method: 'GET',
  path: '/api/v2/board-mails/{id}',
  access,
  input: z.object({ id }),
  output: boardMail,
});

export const correctBoardMail = defineOperation({
  summary: "Replace the candidate's details that were read from a waiting mail",
  method: 'PUT',
  path: '/api/v2/board-mails/{id}',
  access,
  input: z.object({
    id,
    firstName: text(msg`First name`),
    lastName: text(msg`Last name`),
    mobile: mobile(),
    email: optional(email()),
  }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Saved`,
});

export const assignBoardMails = defineOperation({
  summary: 'Make resumes of waiting mail. What has no name or mobile number is left waiting.',
  method: 'POST',
  path: '/api/v2/board-mails/assign',
  access,
  input: z.object({ ids, jobId: recordId('job', msg`Job`) }),
  output: z.object({ resumeIds: z.array(z.number()), leftIds: z.array(z.number()) }),
});

export const dismissBoardMails = defineOperation({
  summary: 'Delete our copy of waiting mail. It stays in the mailbox, and is not read again.',
  method: 'POST',
  path: '/api/v2/board-mails/dismiss',
  access,
  input: z.object({ ids }),
  output: nothing,
  successCode: 204,
});

const fileChoice = {
  index: optional(wholeNumber(msg`File`, { min: 0 })),
  download: optional(flag()),
};

export const getBoardMailFileLink = defineOperation({
  summary: "A five-minute address for a waiting mail's file, which works while this session lasts",
  method: 'GET',
  path: '/api/v2/board-mails/{id}/link',
  access,
  input: z.object({ id, ...fileChoice }),
  output: z.object({ url: z.string() }),
});

export const readBoardMailFile = defineOperation({
  summary: "The bytes of a waiting mail's file. The session's access is checked again on each use.",
  method: 'GET',
  path: '/api/v2/board-mails/content',
  access: { caller: 'anyone' },
  input: z.object({ token: secret(msg`Link`), ...fileChoice }),
  output: 'file',
});
