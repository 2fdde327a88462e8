import { fold } from '@jazb/core';
import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/tickets';
import type { EmergencyLevel } from '@jazb/core/domain';
import { attachmentRule } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import { and, eq, ne, type SQL } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import { one } from '../../platform/database/queries';
import type { CompanyScope, Scope } from '../../platform/database/scope';
import type { Member, MemberScope } from '../../platform/http/caller';
import { invalid } from '../../platform/refusal';
import { checkUpload, claimUploads, type Upload } from '../../platform/storage/uploads';
import { companies } from '../company/tables';
import { notifyMembers } from '../notifications/notify-members';
import { findTicket, visibleTo } from './read-tickets';
import { ticketFiles, ticketMessages, tickets } from './tables';
import { tellOperators } from './tell-operators';

interface Reply {
  id: number;
  text: string;
}

interface Author {
  memberId: number | null;
  authorName: string;
}

const authorOf = ({ id, name }: Member): Author => ({ memberId: id, authorName: name });

async function addMessage(
  scope: CompanyScope,
  { id: ticketId, text }: Reply,
  author: Author,
  uploads: Upload[],
): Promise<number> {
  const { db } = scope;
  for (const upload of uploads) {
    const problem = checkUpload(upload, attachmentRule);
    if (problem) throw invalid({ files: problem });
  }
  await db
    .update(tickets)
    .set({ status: author.memberId ? 'waiting' : 'answered', updatedAt: now })
    .where(eq(tickets.id, ticketId));
  const { id: messageId } = await one(
    db
      .insert(ticketMessages)
      .values({ ticketId, text, ...author })
      .returning(),
  );
  if (uploads.length > 0) {
    await claimUploads(scope, uploads);
    await db
      .insert(ticketFiles)
      .values(uploads.map((file) => ({ ...file, ticketId, messageId, storageKey: file.key })));
  }
  return messageId;
}

export async function replyToTicket(
  scope: MemberScope,
  reply: Reply,
  uploads: Upload[],
): Promise<void> {
  const { member } = scope;
  const { id: ticketId, status } = await findTicket(scope, reply.id, visibleTo(member));
  const messageId = await addMessage(scope, reply, authorOf(member), uploads);
  // They have already been told of a ticket that is waiting.
  if (status !== 'waiting')
    await scope.enqueue(tellOperators, { ticketId, messageId, isNew: false });
}

export async function createTicket(
  scope: MemberScope,
  { text, priority, ...details }: ParsedInputOf<typeof api.createTicket>,
  uploads: Upload[],
): Promise<{ id: number }> {
  const { db, member } = scope;
  const company = await one(db.select().from(companies));
  const { id } = await one(
    db
      .insert(tickets)
      .values({
        ...details,
        priority: priority as EmergencyLevel,
        authorId: member.id,
        searchText: fold([details.subject, member.name, company.name].join(' ')),
      })
      .returning(),
  );
  const messageId = await addMessage(scope, { id, text }, authorOf(member), uploads);
  await scope.enqueue(tellOperators, { ticketId: id, messageId, isNew: true });
  return { id };
}

/** The notice leaves the answer out, so that it is read only after a login. */
export async function answerTicket(
  scope: CompanyScope,
  reply: Reply,
  authorName: string,
  uploads: Upload[],
): Promise<void> {
  const { id, subject } = await findTicket(scope, reply.id);
  const messageId = await addMessage(scope, reply, { memberId: null, authorName }, uploads);
  const writers = await scope.db
    .selectDistinct({ id: ticketMessages.memberId })
    .from(ticketMessages)
    .where(eq(ticketMessages.ticketId, id));
  await notifyMembers(
    scope,
    writers.flatMap((writer) => writer.id ?? []),
    {
      event: 'ticketAnswered',
      occasion: `ticket-message:${messageId}`,
      url: `/ticket/detail?ticketId=${id}`,
      text: (i18n) => i18n._(msg`Support has answered the ticket “${subject}”`),
    },
  );
}

/** Doing either twice changes nothing. */
export async function setClosed(
  scope: Scope,
  id: number,
  isClosed: boolean,
  visible?: SQL,
): Promise<void> {
  await findTicket(scope, id, visible);
  await scope.db
    .update(tickets)
    .set({ status: isClosed ? 'closed' : 'waiting', updatedAt: now })
    .where(and(eq(tickets.id, id), (isClosed ? ne : eq)(tickets.status, 'closed')));
}
