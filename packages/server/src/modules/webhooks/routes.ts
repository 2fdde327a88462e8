import { randomUUID } from 'node:crypto';
import * as api from '@jazb/core/contract/webhooks';
import { msg } from '@lingui/core/macro';
import { and, desc, eq, gt } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import { newestFirst } from '../../platform/database/paging';
import type { MemberScope } from '../../platform/http/caller';
import { memberRoute, type Route } from '../../platform/http/route';
import type { Task } from '../../platform/queue/task';
import { conflict } from '../../platform/refusal';
import { hostOf } from '../../providers/webhook-receiver';
import { audit } from '../audit-log/audit';
import { findOwned } from '../company/owned-records';
import { announcers } from './announce-events';
import { attemptDelivery, sweepDeliveries } from './attempt-delivery';
import { queueDelivery } from './queue-delivery';
import { findWebhook, newSecret, requireWebhookAccess, saveWebhook } from './save-webhook';
import { type DeliveryRecord, webhookDeliveries as deliveries, webhooks } from './tables';

async function listWebhooks(scope: MemberScope): Promise<{ data: api.Webhook[] }> {
  const { db } = scope;
  requireWebhookAccess(scope);
  const data: api.Webhook[] = [];
  for (const webhook of await db.select().from(webhooks).orderBy(webhooks.id)) {
    const [latest] = await db
      .select({ fault: deliveries.fault })
      .from(deliveries)
      .where(and(eq(deliveries.webhookId, webhook.id), gt(deliveries.attempts, 0)))
      .orderBy(desc(deliveries.createdAt), desc(deliveries.id))
      .limit(1);
    data.push({ ...webhook, isFailing: Boolean(latest?.fault) });
  }
  return { data };
}

async function requireEnabled(scope: MemberScope, id: number): Promise<void> {
  const { isEnabled } = await findWebhook(scope, id);
  if (!isEnabled) throw conflict(msg`Switch this webhook on first`);
}

export const routes: Route[] = [
  memberRoute(api.listWebhooks, listWebhooks),
  memberRoute(api.createWebhook, saveWebhook),
  memberRoute(api.updateWebhook, saveWebhook),
  memberRoute(api.deleteWebhook, async (scope, { id }) => {
    const { url } = await findWebhook(scope, id);
    await scope.db.delete(webhooks).where(eq(webhooks.id, id));
    await audit(scope, 'deleted', { kind: 'webhook', name: hostOf(url) });
  }),
  memberRoute(api.rotateWebhookSecret, async (scope, { id }) => {
    const { secret: previousSecret } = await findWebhook(scope, id);
    await scope.db
      .update(webhooks)
      .set({ secret: newSecret(), previousSecret, rotatedAt: now })
      .where(eq(webhooks.id, id));
  }),
  memberRoute(api.pingWebhook, async (scope, { id }) => {
    await requireEnabled(scope, id);
    await queueDelivery(scope, id, { type: 'ping', occasion: randomUUID(), data: {} });
  }),
  memberRoute(api.listDeliveries, async (scope, { id, ...page }) => {
    await findWebhook(scope, id);
    const isOwn = eq(deliveries.webhookId, id);
    const pager = newestFirst<DeliveryRecord>(
      { time: deliveries.createdAt, id: deliveries.id },
      ({ createdAt }) => createdAt,
      page,
    );
    const rows = await scope.db
      .select()
      .from(deliveries)
      .where(and(isOwn, pager.where))
      .orderBy(...pager.orderBy)
      .limit(pager.limit);
    return pager.toPage(rows, await scope.db.$count(deliveries, isOwn));
  }),
  memberRoute(api.resendDelivery, async (scope, { id }) => {
    const { webhookId, attempts, companyId } = await findOwned(scope, deliveries, id, {
      lock: true,
    });
    await requireEnabled(scope, webhookId);
    await scope.db
      .update(deliveries)
      .set({ status: 'pending', nextAttemptAt: null })
      .where(eq(deliveries.id, id));
    await scope.enqueue(attemptDelivery, { companyId, id, attempts });
  }),
];

export const tasks: Task[] = [...announcers, attemptDelivery, sweepDeliveries];
