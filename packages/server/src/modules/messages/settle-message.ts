// The ends of a message. Each changes it only from an open status, so each is safe to repeat.
import type { MessageFailure } from '@jazb/core/domain';
import { and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import type { Database } from '../../platform/database/database';
import type { CompanyScope, Scope } from '../../platform/database/scope';
import type { DomainEvent } from '../../platform/queue/task-name';
import { refund } from '../wallet/ledger';
import { messages } from './tables';

/** Jazb's own messages belong to no company. */
export type SenderScope = Scope | CompanyScope;

export const messageFailed: DomainEvent<{ companyId: number; messageId: number }> = {
  name: 'message.failed',
};

/** A guest's link is kept until it is known to have arrived, so that it can be passed on by hand. */
export const keptSecret: SQL = sql`case when ${messages.audience} = 'guest' then ${messages.secret} end`;

export function asSender<Result>(
  database: Database,
  companyId: number | null,
  work: (scope: SenderScope) => Promise<Result>,
): Promise<Result> {
  return companyId ? database.asCompany(companyId, work) : database.asSystem('queue', work);
}

export async function failMessage(
  scope: SenderScope,
  id: number,
  failure: MessageFailure,
): Promise<void> {
  const [failed] = await scope.db
    .update(messages)
    .set({ status: 'failed', failure, checkAt: null, secret: keptSecret })
    .where(and(eq(messages.id, id), inArray(messages.status, ['scheduled', 'queued', 'sent'])))
    .returning({ cost: messages.cost });
  if (!failed || !('companyId' in scope)) return;
  if (failed.cost > 0) await refund(scope, id);
  await scope.emit(messageFailed, { companyId: scope.companyId, messageId: id });
}

/** Returns how many met the condition. */
export async function cancelMessages(
  scope: CompanyScope,
  condition: SQL | undefined,
): Promise<number> {
  const cancelled = await scope.db
    .update(messages)
    .set({ status: 'cancelled', secret: null })
    .where(and(condition, inArray(messages.status, ['scheduled', 'queued'])))
    .returning({ id: messages.id, cost: messages.cost });
  for (const { id, cost } of cancelled) if (cost > 0) await refund(scope, id);
  return cancelled.length;
}
