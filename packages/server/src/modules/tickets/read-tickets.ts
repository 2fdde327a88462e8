// A member and an operator read tickets alike. What differs is the scope, and `visible`.
import type { ParsedInputOf } from '@jazb/core/contract';
import type { listTickets, Ticket, TicketRow } from '@jazb/core/contract/tickets';
import { and, eq, type SQL, sql } from 'drizzle-orm';
import { newestFirst, type Page } from '../../platform/database/paging';
import { equalsIfGiven, matching } from '../../platform/database/queries';
import type { Scope } from '../../platform/database/scope';
import type { Member } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { found } from '../../platform/refusal';
import { companies } from '../company/tables';
import { fullName } from '../members/full-name';
import { users } from '../members/tables';
import { type TicketRecord, ticketFiles, ticketMessages, tickets } from './tables';

type Row = TicketRecord &
  Pick<TicketRow, 'authorName' | 'company'> & {
    contact: { email: string | null; mobile: string | null };
  };

/** A ticket may be about money or a colleague, so only a senior user reads other people's. */
export function visibleTo(member: Member): SQL | undefined {
  return member.isSenior ? undefined : eq(tickets.authorId, member.id);
}

async function selectRows(
  { db }: Scope,
  where: SQL | undefined,
  { orderBy, limit }: { orderBy: SQL[]; limit: number } = { orderBy: [], limit: 1 },
): Promise<Row[]> {
  const { firstName, lastName, email, mobile } = users;
  const rows = await db
    .select({
      ticket: tickets,
      company: { id: companies.id, name: companies.name },
      contact: { firstName, lastName, email, mobile },
    })
    .from(tickets)
    .innerJoin(companies, eq(companies.id, tickets.companyId))
    .innerJoin(users, eq(users.id, tickets.authorId))
    .where(where)
    .orderBy(...orderBy)
    .limit(limit);
  return rows.map(({ ticket, ...rest }) => ({
    ...ticket,
    ...rest,
    authorName: fullName(rest.contact),
  }));
}

export async function pageOfTickets(
  scope: Scope,
  { status, department, q, ...page }: ParsedInputOf<typeof listTickets>,
  visible?: SQL,
): Promise<Page<Row>> {
  const wanted = and(
    visible,
    equalsIfGiven(tickets.status, status),
    equalsIfGiven(tickets.department, department),
    matching(sql`(${tickets.id} || ' ' || ${tickets.searchText})`, q),
  );
  const pager = newestFirst<Row>(
    { time: tickets.updatedAt, id: tickets.id },
    (row) => row.updatedAt,
    page,
  );
  const rows = await selectRows(scope, and(wanted, pager.where), pager);
  return pager.toPage(rows, await scope.db.$count(tickets, wanted));
}

export async function findTicket(scope: Scope, id: number, visible?: SQL): Promise<Row> {
  const [ticket] = await selectRows(scope, and(eq(tickets.id, id), visible));
  return found(ticket);
}

export async function threadOf(
  scope: Scope,
  id: number,
  visible?: SQL,
): Promise<Row & Presentable<Pick<Ticket, 'messages'>>> {
  const { db } = scope;
  const ticket = await findTicket(scope, id, visible);
  const messages = await db
    .select()
    .from(ticketMessages)
    .where(eq(ticketMessages.ticketId, id))
    .orderBy(ticketMessages.id);
  const files = await db
    .select()
    .from(ticketFiles)
    .where(eq(ticketFiles.ticketId, id))
    .orderBy(ticketFiles.id);
  return {
    ...ticket,
    messages: messages.map((message) => ({
      ...message,
      isFromSupport: message.memberId === null,
      files: files.filter(({ messageId }) => messageId === message.id),
    })),
  };
}
