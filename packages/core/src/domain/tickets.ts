import { msg } from '@lingui/core/macro';
import type { Option } from './options';

export const ticketDepartments = [
  { id: 'technical', text: msg`Technical support` },
  { id: 'financial', text: msg`Payments and invoices` },
  { id: 'sales', text: msg`Sales and advice` },
  { id: 'feedback', text: msg`Suggestions and complaints` },
] as const satisfies readonly Option<string>[];
export type TicketDepartment = (typeof ticketDepartments)[number]['id'];

export const ticketStatuses = [
  { id: 'waiting', text: msg`Waiting for support` },
  { id: 'answered', text: msg({ message: 'Answered', context: 'ticket' }) },
  { id: 'closed', text: msg({ message: 'Closed', context: 'ticket' }) },
] as const satisfies readonly Option<string>[];
export type TicketStatus = (typeof ticketStatuses)[number]['id'];

export const filesPerTicketMessage = 5;
