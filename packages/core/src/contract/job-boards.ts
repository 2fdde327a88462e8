import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { limits } from '../domain/limits';
import type { Option } from '../domain/options';
import {
  date,
  field,
  flag,
  list,
  option,
  optional,
  recordId,
  sharedId,
  text,
  wholeNumber,
} from '../fields';
import { cleanTyped } from '../persian/digits';
import { checkParsed, notEntered, notValid, Problem, parseEmail } from '../validation';
import { defineOperation } from './operation';
import { created, idsOf, instantText, nothing } from './shapes';

export const connectionStatuses = [
  { id: 'pending', text: msg`Pending check` },
  { id: 'active', text: msg`Active` },
  { id: 'invalidCredentials', text: msg`Invalid credentials` },
] as const satisfies readonly Option<string>[];
export type ConnectionStatus = (typeof connectionStatuses)[number]['id'];

export const mailboxFaults = [
  { id: 'loginRefused', text: msg`The mail server refused the username or password` },
  { id: 'passwordLost', text: msg`The saved password can no longer be read. Enter it again.` },
  { id: 'privateAddress', text: msg`The address is in a private network` },
  { id: 'unknownHost', text: msg`The host name was not found` },
  { id: 'badCertificate', text: msg`The mail server's certificate is not valid` },
  { id: 'noEncryption', text: msg`The mail server offers no such encryption on this port` },
  { id: 'noFolder', text: msg`The mailbox has no folder of this name` },
  { id: 'unreachable', text: msg`The mail server could not be reached` },
] as const satisfies readonly Option<string>[];
export type MailboxFault = (typeof mailboxFaults)[number]['id'];

export const mailEncryptions = [
  { id: 'tls', text: 'TLS', port: 993 },
  { id: 'starttls', text: 'STARTTLS', port: 143 },
] as const;
export type MailEncryption = (typeof mailEncryptions)[number]['id'];

export const jobBoard = z.object({
  id: z.number(),
  name: z.string(),
  logo: z.nullable(z.string()),
  panelUrl: z.string(),
});
export type JobBoard = z.output<typeof jobBoard>;

const connection = {
  status: idsOf(connectionStatuses),
  /** Of the latest attempt. Only a refused or lost password changes the status. */
  fault: z.nullable(idsOf(mailboxFaults)),
};

const account = z.object({
  id: z.number(),
  username: z.string(),
  senders: z.array(z.string()),
  isReading: z.boolean(),
  host: z.nullable(z.string()),
  port: z.number(),
  encryption: idsOf(mailEncryptions),
  login: z.nullable(z.string()),
  hasPassword: z.boolean(),
  folder: z.string(),
  readFrom: z.string(),
  ...connection,
  /** When the mailbox last answered. */
  readAt: z.nullable(instantText),
  adCount: z.number(),
  waitingCount: z.number(),
});
export type JobBoardAccount = z.output<typeof account>;

const boardWithAccount = z.extend(jobBoard, { domain: z.string(), account: z.nullable(account) });
export type BoardWithAccount = z.output<typeof boardWithAccount>;

export const listCompanyJobBoards = defineOperation({
  summary: 'The outside job boards on which the company has an account',
  method: 'GET',
  path: '/api/v2/companies/{companyId}/job-boards',
  access: { caller: 'employer', right: 'jobs.view' },
  input: z.object({ companyId: recordId('company') }),
  output: z.object({
    jobBoards: z.array(
      z.extend(jobBoard, {
        username: z.string(),
        accountId: z.number(),
        status: connection.status,
      }),
    ),
  }),
});

const access = { caller: 'employer', right: 'integration.manage' } as const;
const id = recordId('jobBoardAccount');

export const listJobBoardAccounts = defineOperation({
  summary: "Every outside job board, with the company's account on it. No password is ever sent.",
  method: 'GET',
  path: '/api/v2/job-board-accounts',
  access,
  input: nothing,
  output: z.object({ data: z.array(boardWithAccount) }),
});

function parseHost(typed: string): string | null {
  const host = cleanTyped(typed).trim().toLowerCase();
  return /^([\w-]{1,63}\.){0,8}[\w-]{1,63}$|^[\da-f:.]{2,45}$/.test(host) ? host : null;
}

function parseSender(typed: string): string | null {
  const sender = cleanTyped(typed).trim().toLowerCase().replace(/^@/, '');
  return parseEmail(sender.includes('@') ? sender : `a@${sender}`) && sender;
}

const labels = { host: msg`IMAP server`, senders: msg`Senders`, password: msg`Mailbox password` };

const fields = {
  /** The company's name or login on the board, to tell the account by. */
  username: text(msg`Username on the board`),
  /** Addresses and domains. Without any, the board's own domain. */
  senders: z.optional(
    list(
      field(
        z.string(),
        (typed) =>
          parseSender(typed) ?? new Problem(msg`Each sender must be an email address or a domain`),
        { example: 'example.com' },
      ),
      { max: 20 },
    ),
  ),
  /** With it, the host, login and password are required. */
  isReading: flag(),
  host: optional(
    field(z.string(), (typed) => checkParsed(typed, labels.host, parseHost), {
      example: 'localhost',
    }),
  ),
  port: optional(wholeNumber(msg`Port`, { min: 1, max: 65_535 })),
  encryption: optional(option(msg`Encryption`, mailEncryptions)),
  login: optional(text(msg`Mailbox username`)),
  /** Kept as typed, spaces and all. Without it the saved one stays, unless the server changes. */
  password: optional(
    field(
      z.string(),
      (typed) => {
        if (!typed) return notEntered(labels.password);
        return typed.length > limits.text || /\p{Cc}/u.test(typed)
          ? notValid(labels.password)
          : typed;
      },
      { example: 'app-password' },
    ),
  ),
  folder: optional(text(msg`Folder`)),
  /** Older mail is left alone. Thirty days ago by default. */
  readFrom: optional(date(msg`Read mail from`, '2025-03-21')),
};

export const createJobBoardAccount = defineOperation({
  summary: "Add the company's one account on a board, with the mailbox that gets its applications",
  method: 'POST',
  path: '/api/v2/job-board-accounts',
  access,
  input: z.object({ jobBoardId: sharedId(msg`Outside job board`), ...fields }),
  output: created,
  successMessage: msg`Saved`,
});

export const updateJobBoardAccount = defineOperation({
  summary: 'Replace an account. Another host or port takes the password again.',
  method: 'PUT',
  path: '/api/v2/job-board-accounts/{id}',
  access,
  input: z.object({ id, ...fields }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Saved`,
});

export const deleteJobBoardAccount = defineOperation({
  summary: 'Delete an account, its ads and the mail that waits. Resumes stay in their jobs.',
  method: 'DELETE',
  path: '/api/v2/job-board-accounts/{id}',
  access,
  input: z.object({ id }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Deleted`,
});

export const checkJobBoardAccount = defineOperation({
  summary: 'Try the mailbox now. If it answers, new mail is then read in the background.',
  method: 'POST',
  path: '/api/v2/job-board-accounts/{id}/check',
  access,
  input: z.object({ id }),
  output: z.object(connection),
});
