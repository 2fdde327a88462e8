import { and, eq, lte, sql } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import { isAnyOf } from '../../platform/database/queries';
import type { Task } from '../../platform/queue/task';
import type { Services } from '../../platform/services';
import { asSender, failMessage } from './settle-message';
import { messages } from './tables';

const idsPerRequest = 500;
const requestsPerRun = 10;

// Providers forget a message after two days. Until then, each wait is as long as all before it.
const isRemembered = sql`${messages.sentAt} > now() - interval '47 hours'`;
const nextCheck = sql`least(
  now() + greatest(now() - ${messages.sentAt}, interval '1 minute'),
  ${messages.sentAt} + interval '47 hours')`;

async function checkSome({ database, providers }: Services): Promise<number> {
  const due = await database.asSystem('queue', ({ db }) =>
    db
      .select({ id: messages.id, companyId: messages.companyId, providerId: messages.providerId })
      .from(messages)
      .where(lte(messages.checkAt, now))
      .orderBy(messages.checkAt)
      .limit(idsPerRequest),
  );
  if (due.length === 0) return 0;

  const reports = await providers.sms?.reportOn?.(due.map(({ providerId }) => providerId ?? ''));
  const [delivered, unknown]: [number[], number[]] = [[], []];
  for (const { id, companyId, providerId } of due) {
    const report = reports?.get(providerId ?? '');
    if (!report) unknown.push(id);
    else if (report === 'delivered') delivered.push(id);
    else await asSender(database, companyId, (scope) => failMessage(scope, id, report));
  }
  await database.asSystem('queue', async ({ db }) => {
    const isOpen = eq(messages.status, 'sent');
    await db
      .update(messages)
      .set({ status: 'delivered', checkAt: null, secret: null })
      .where(and(isOpen, isAnyOf(messages.id, delivered)));
    await db
      .update(messages)
      .set({
        checkAt: sql`case when ${isRemembered} then ${nextCheck} end`,
        secret: sql`case when ${isRemembered} then ${messages.secret} end`,
      })
      .where(and(isOpen, isAnyOf(messages.id, unknown)));
  });
  return due.length;
}

export const checkDeliveries: Task = {
  name: 'check-deliveries',
  lane: 'chores',
  everySeconds: 60,
  async run(services) {
    for (let request = 0; request < requestsPerRun; request++) {
      if ((await checkSome(services)) < idsPerRequest) return;
    }
  },
};
