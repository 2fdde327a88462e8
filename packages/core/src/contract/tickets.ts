import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { emergencyLevels } from '../domain/constants';
import { limits } from '../domain/limits';
import { filesPerTicketMessage, ticketDepartments, ticketStatuses } from '../domain/tickets';
import { longText, option, optional, recordId, secret, text, wholeNumber } from '../fields';
import { defineOperation, type Operation } from './operation';
import {
  created,
  idsOf,
  instantText,
  named,
  nothing,
  pageInput,
  pageOf,
  searchInput,
} from './shapes';

const access = { caller: 'employer', right: 'member', whenExpired: true } as const;
const id = recordId('ticket');

export const ticketUploads: NonNullable<Operation['uploads']> = {
  fields: ['files'],
  maxFiles: filesPerTicketMessage,
  maxBytes: limits.resumeFileBytes,
};

export const ticketMessageInput = z.object({ text: longText(msg`Message text`) });

export const ticketFilter = z.object({
  status: optional(option(msg`Status`, ticketStatuses)),
  department: optional(option(msg`Department`, ticketDepartments)),
  /** Matches the subject, the author, the company or the number. */
  q: searchInput,
  ...pageInput,
});

export const ticketRow = z.object({
  id: z.number(),
  subject: z.string(),
  department: idsOf(ticketDepartments),
  priority: z.literal(emergencyLevels),
  status: idsOf(ticketStatuses),
  authorName: z.string(),
  company: named,
  createdAt: instantText,
  updatedAt: instantText,
});
export type TicketRow = z.output<typeof ticketRow>;

const ticketMessage = z.object({
  id: z.number(),
  authorName: z.string(),
  isFromSupport: z.boolean(),
  text: z.string(),
  files: z.array(z.extend(named, { size: z.number() })),
  createdAt: instantText,
});
export type TicketMessage = z.output<typeof ticketMessage>;

export const ticketThread = z.extend(ticketRow, { messages: z.array(ticketMessage) });
export type Ticket = z.output<typeof ticketThread>;

export const listTickets = defineOperation({
  summary: "The caller's tickets or, for a senior user, the company's, by latest change",
  method: 'GET',
  path: '/api/v2/tickets',
  access,
  input: ticketFilter,
  output: z.object(pageOf(ticketRow)),
});

export const createTicket = defineOperation({
  summary: 'Open a support ticket. Attachments are sent as multipart, under `files`.',
  method: 'POST',
  path: '/api/v2/tickets',
  access,
  input: z.extend(ticketMessageInput, {
    subject: text(msg`Subject`),
    department: option(msg`Department`, ticketDepartments),
    priority: wholeNumber(msg`Priority`, { min: 1, max: emergencyLevels.length }),
  }),
  uploads: ticketUploads,
  output: created,
  successMessage: msg`Your ticket has been sent`,
});

export const getTicket = defineOperation({
  summary: 'A ticket with its messages, oldest first',
  method: 'GET',
  path: '/api/v2/tickets/{id}',
  access,
  input: z.object({ id }),
  output: ticketThread,
});

export const replyToTicket = defineOperation({
  summary: 'Add a message to a ticket, which reopens a closed one',
  method: 'POST',
  path: '/api/v2/tickets/{id}/messages',
  access,
  input: z.extend(ticketMessageInput, { id }),
  uploads: ticketUploads,
  output: nothing,
});

export const closeTicket = defineOperation({
  summary: 'Close a ticket',
  method: 'POST',
  path: '/api/v2/tickets/{id}/close',
  access,
  input: z.object({ id }),
  output: nothing,
});

export const reopenTicket = defineOperation({
  summary: 'Reopen a closed ticket, which then waits for support',
  method: 'POST',
  path: '/api/v2/tickets/{id}/reopen',
  access,
  input: z.object({ id }),
  output: nothing,
});

export const getTicketFileLink = defineOperation({
  summary: "A five-minute address for a ticket's attachment",
  method: 'GET',
  path: '/api/v2/ticket-files/{id}/link',
  access,
  input: z.object({ id: recordId('ticketFile') }),
  output: z.object({ url: z.string() }),
});

export const readTicketFile = defineOperation({
  summary: "An attachment's bytes. The session's access is checked again on each use.",
  method: 'GET',
  path: '/api/v2/ticket-files/content',
  access: { caller: 'anyone' },
  input: z.object({ token: secret(msg`Link`) }),
  output: 'file',
});
