import * as z from 'zod/mini';
import { recordId } from '../fields';
import { defineOperation } from './operation';
import { nothing, pageOf } from './shapes';
import {
  getTicketFileLink,
  readTicketFile,
  ticketFilter,
  ticketMessageInput,
  ticketRow,
  ticketThread,
  ticketUploads,
} from './tickets';

const access = { caller: 'operator' } as const;
const id = recordId('ticket');

export const listSupportTickets = defineOperation({
  summary: "Every company's tickets, by latest change",
  method: 'GET',
  path: '/api/v2/operator/tickets',
  access,
  input: ticketFilter,
  output: z.object(pageOf(ticketRow)),
});

export const getSupportTicket = defineOperation({
  summary: 'A ticket with its messages, and how to reach its author',
  method: 'GET',
  path: '/api/v2/operator/tickets/{id}',
  access,
  input: z.object({ id }),
  output: z.extend(ticketThread, {
    contact: z.object({ email: z.nullable(z.string()), mobile: z.nullable(z.string()) }),
  }),
});

export const answerTicket = defineOperation({
  summary: 'Answer a ticket, and tell the members who have written in it',
  method: 'POST',
  path: '/api/v2/operator/tickets/{id}/messages',
  access,
  input: z.extend(ticketMessageInput, { id }),
  uploads: ticketUploads,
  output: nothing,
});

export const closeSupportTicket = defineOperation({
  summary: "Close a company's ticket",
  method: 'POST',
  path: '/api/v2/operator/tickets/{id}/close',
  access,
  input: z.object({ id }),
  output: nothing,
});

export const reopenSupportTicket = defineOperation({
  summary: "Reopen a company's closed ticket",
  method: 'POST',
  path: '/api/v2/operator/tickets/{id}/reopen',
  access,
  input: z.object({ id }),
  output: nothing,
});

export const getSupportFileLink = defineOperation({
  ...getTicketFileLink,
  path: '/api/v2/operator/ticket-files/{id}/link',
  access,
});

export const readSupportFile = defineOperation({
  ...readTicketFile,
  path: '/api/v2/operator/ticket-files/content',
  duringMaintenance: true,
});
