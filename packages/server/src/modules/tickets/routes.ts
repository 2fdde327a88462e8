import * as support from '@jazb/core/contract/operator-tickets';
import * as api from '@jazb/core/contract/tickets';
import type { Member, MemberScope } from '../../platform/http/caller';
import {
  asMember,
  memberRoute,
  operatorRoute,
  type RequestContext,
  type Route,
  route,
} from '../../platform/http/route';
import type { Task } from '../../platform/queue/task';
import { countAttempt } from '../../platform/rate-limits/rate-limit';
import { findTicket, pageOfTickets, threadOf, visibleTo } from './read-tickets';
import { tellOperators } from './tell-operators';
import { linkToFile, readFileAs } from './ticket-files';
import { answerTicket, createTicket, replyToTicket, setClosed } from './write-tickets';

const messagesOfOneMember = { name: 'ticket-message', attempts: 60, perMinutes: 60 };

async function asWriter<Result>(
  context: RequestContext<Member>,
  work: (scope: MemberScope) => Promise<Result>,
): Promise<Result> {
  await countAttempt(context.database, messagesOfOneMember, String(context.caller.id));
  return asMember(context, work);
}

export const routes: Route[] = [
  memberRoute(api.listTickets, (scope, filter) =>
    pageOfTickets(scope, filter, visibleTo(scope.member)),
  ),
  memberRoute(api.getTicket, (scope, { id }) => threadOf(scope, id, visibleTo(scope.member))),
  route(api.createTicket, (context, input) =>
    asWriter(context, (scope) => createTicket(scope, input, context.uploads)),
  ),
  route(api.replyToTicket, (context, reply) =>
    asWriter(context, (scope) => replyToTicket(scope, reply, context.uploads)),
  ),
  memberRoute(api.closeTicket, (scope, { id }) =>
    setClosed(scope, id, true, visibleTo(scope.member)),
  ),
  memberRoute(api.reopenTicket, (scope, { id }) =>
    setClosed(scope, id, false, visibleTo(scope.member)),
  ),
  route(api.getTicketFileLink, linkToFile),
  route(api.readTicketFile, (context, { token }) => readFileAs('employer', context, token)),

  operatorRoute(support.listSupportTickets, pageOfTickets),
  operatorRoute(support.getSupportTicket, (scope, { id }) => threadOf(scope, id)),
  route(support.answerTicket, async ({ database, caller, uploads }, reply) => {
    const ticket = await database.asSystem('operator', (scope) => findTicket(scope, reply.id));
    await database.asCompany(ticket.companyId, (scope) =>
      answerTicket(scope, reply, caller.name, uploads),
    );
  }),
  operatorRoute(support.closeSupportTicket, (scope, { id }) => setClosed(scope, id, true)),
  operatorRoute(support.reopenSupportTicket, (scope, { id }) => setClosed(scope, id, false)),
  route(support.getSupportFileLink, linkToFile),
  route(support.readSupportFile, (context, { token }) => readFileAs('operator', context, token)),
];

export const tasks: Task[] = [tellOperators];
