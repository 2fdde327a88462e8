import type { CompanyScope } from '../../platform/database/scope';
import { digest } from '../../platform/secrets';
import { attemptDelivery } from './attempt-delivery';
import { webhookDeliveries } from './tables';

export interface Announcement {
  type: string;
  /** Names what happened, so that it is delivered under one id however often it is queued. */
  occasion: string;
  resumeId?: number;
  data: object;
}

export async function queueDelivery(
  scope: CompanyScope,
  webhookId: number,
  { type, occasion, resumeId, data }: Announcement,
): Promise<void> {
  const { db, companyId } = scope;
  const messageId = `msg_${digest(`${companyId}:${type}:${occasion}`).slice(0, 27)}`;
  const body = JSON.stringify({ type, timestamp: new Date(), data });
  const [queued] = await db
    .insert(webhookDeliveries)
    .values({ webhookId, resumeId, messageId, type, body })
    .onConflictDoNothing()
    .returning({ id: webhookDeliveries.id });
  if (queued) await scope.enqueue(attemptDelivery, { companyId, id: queued.id, attempts: 0 });
}
