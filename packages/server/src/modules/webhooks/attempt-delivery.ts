import { msg } from '@lingui/core/macro';
import { and, eq, lt } from 'drizzle-orm';
import { Webhook } from 'standardwebhooks';
import { secondsFromNow } from '../../platform/database/columns';
import type { CompanyScope } from '../../platform/database/scope';
import { hourly, type Task } from '../../platform/queue/task';
import { hostOf, type Outcome, postToReceiver } from '../../providers/webhook-receiver';
import { listColleagues } from '../members/list-colleagues';
import { notifyMembers } from '../notifications/notify-members';
import { type DeliveryRecord, type WebhookRecord, webhookDeliveries, webhooks } from './tables';

const [minute, hour, day] = [60, 3600, 86_400];
const retryDelays = [10, minute, 5 * minute, 30 * minute, 2 * hour, 5 * hour, 10 * hour, day];
const gone = 410;

function headersOf(
  { secret, previousSecret, rotatedAt }: WebhookRecord,
  { messageId, body }: DeliveryRecord,
): Record<string, string> {
  const sentAt = new Date();
  const isRotating = previousSecret && Date.now() - Number(rotatedAt) < day * 1000;
  return {
    'content-type': 'application/json',
    'user-agent': 'Jazb-Webhooks',
    'webhook-id': messageId,
    'webhook-timestamp': String(Math.floor(sentAt.getTime() / 1000)),
    'webhook-signature': (isRotating ? [secret, previousSecret] : [secret])
      .map((each) => new Webhook(each).sign(messageId, sentAt, body))
      .join(' '),
  };
}

async function tellKeepers(scope: CompanyScope, webhook: WebhookRecord): Promise<void> {
  const keepers = (await listColleagues(scope)).filter((each) =>
    each.rights.includes('api.manage'),
  );
  const host = `\u2066${hostOf(webhook.url)}\u2069`;
  await notifyMembers(
    scope,
    keepers.map(({ id }) => id),
    {
      event: 'webhookFailed',
      occasion: `webhook-failed:${webhook.id}:${Math.floor(Date.now() / (day * 1000))}`,
      url: `/setting/webhooks?webhookId=${webhook.id}`,
      text: (i18n) => i18n._(msg`An event could not be delivered to ${host}`),
    },
  );
}

async function record(
  scope: CompanyScope,
  webhook: WebhookRecord,
  { id, type, attempts }: DeliveryRecord,
  outcome: Outcome,
): Promise<void> {
  const { db, companyId } = scope;
  const [isGone, isWanted] = [outcome.httpStatus === gone, webhook.isEnabled && type !== 'ping'];
  const delay = outcome.fault && isWanted && !isGone ? retryDelays[attempts] : undefined;
  const nextAttemptAt = delay ? new Date(Date.now() + delay * 1000) : null;
  const status = outcome.fault ? (nextAttemptAt ? 'pending' : 'failed') : 'succeeded';
  const [saved] = await db
    .update(webhookDeliveries)
    .set({ ...outcome, status, nextAttemptAt, attempts: attempts + 1 })
    .where(and(eq(webhookDeliveries.id, id), eq(webhookDeliveries.attempts, attempts)))
    .returning({ attempts: webhookDeliveries.attempts });
  if (!saved) return;

  if (nextAttemptAt)
    await scope.enqueue(attemptDelivery, { companyId, id, ...saved }, nextAttemptAt);
  if (isGone)
    await db.update(webhooks).set({ isEnabled: false }).where(eq(webhooks.id, webhook.id));
  if (status === 'failed' && isWanted) await tellKeepers(scope, webhook);
}

/** `attempts` is how many came before, so a task that a resend has overtaken does nothing. */
export const attemptDelivery: Task<Pick<DeliveryRecord, 'companyId' | 'id' | 'attempts'>> = {
  name: 'attempt-webhook',
  lane: 'webhooks',
  async run({ database, settings }, { companyId, id, attempts }) {
    const [due] = await database.asCompany(companyId, ({ db }) =>
      db
        .select({ delivery: webhookDeliveries, webhook: webhooks })
        .from(webhookDeliveries)
        .innerJoin(webhooks, eq(webhooks.id, webhookDeliveries.webhookId))
        .where(and(eq(webhookDeliveries.id, id), eq(webhookDeliveries.attempts, attempts))),
    );
    if (!due) return;
    const { delivery, webhook } = due;
    const outcome: Outcome = webhook.isEnabled
      ? await postToReceiver({
          url: webhook.url,
          body: delivery.body,
          headers: headersOf(webhook, delivery),
          allowedNetworks: settings.webhookNetworks,
        })
      : { httpStatus: null, fault: 'disabled' };
    await database.asCompany(companyId, (scope) => record(scope, webhook, delivery, outcome));
  },
};

export const sweepDeliveries: Task = hourly('sweep-webhook-deliveries', async ({ database }) => {
  await database.asSystem('queue', ({ db }) =>
    db.delete(webhookDeliveries).where(lt(webhookDeliveries.createdAt, secondsFromNow(-30 * day))),
  );
});
