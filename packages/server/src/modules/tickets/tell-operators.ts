import { localiseDigits } from '@jazb/core';
import { defaultLocale, translators } from '@jazb/core/i18n';
import { msg } from '@lingui/core/macro';
import { and, eq, isNull } from 'drizzle-orm';
import type { Task } from '../../platform/queue/task';
import { companies } from '../company/tables';
import { users } from '../members/tables';
import { sendOwnMessage } from '../messages/send-message';
import { tickets } from './tables';

/** The mail leaves the message out, so that it is read only after a login. */
export const tellOperators: Task<{ ticketId: number; messageId: number; isNew: boolean }> = {
  name: 'tell-operators-of-ticket',
  lane: 'events',
  run: ({ database, settings }, { ticketId, messageId, isNew }) =>
    database.asSystem('queue', async (scope) => {
      const { db } = scope;
      const [ticket] = await db
        .select({ subject: tickets.subject, company: companies.name })
        .from(tickets)
        .innerJoin(companies, eq(companies.id, tickets.companyId))
        .where(eq(tickets.id, ticketId));
      if (!ticket) return;
      const i18n = translators[defaultLocale];
      const { subject, company } = ticket;
      const number = localiseDigits(ticketId, defaultLocale);
      const news = isNew
        ? msg`${company} has opened the ticket “${subject}”.`
        : msg`${company} has written again in the ticket “${subject}”.`;
      const mail = {
        subject: i18n._(msg`Ticket ${number}: ${subject}`),
        text: `${i18n._(news)}\n${settings.publicUrl}/operator/tickets/detail?ticketId=${ticketId}`,
      };
      const operators = await db
        .select()
        .from(users)
        .where(and(eq(users.type, 'operator'), isNull(users.removedAt)));
      for (const { id, email: recipient } of operators) {
        const onceKey = `ticket-message:${messageId}:operator:${id}`;
        if (recipient) await sendOwnMessage(scope, { ...mail, recipient, onceKey }, i18n);
      }
    }),
};
