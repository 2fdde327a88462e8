import {
  and,
  eq,
  inArray,
  isNotNull,
  isNull,
  not,
  type SQL,
  type SQLWrapper,
  sql,
} from 'drizzle-orm';
import { now, secondsFromNow } from '../../platform/database/columns';
import type { Task } from '../../platform/queue/task';
import { PermanentFailure } from '../../providers/message-provider';
import { isNotPool } from '../jobs/job-access';
import { resumes } from '../resumes/tables';
import { refund } from '../wallet/ledger';
import { wholeText } from './pay-for-messages';
import {
  asSender,
  cancelMessages,
  failMessage,
  keptSecret,
  type SenderScope,
} from './settle-message';
import { type MessageRecord, messages } from './tables';

type Delivery = Task<Pick<MessageRecord, 'id' | 'companyId'>>;

const firstCheckSeconds = 30;

/** A condition on resumes. A move from the archive to the talent pool takes no rejection back. */
export function isStillRejected(rejectedAt: Date | SQLWrapper): SQL {
  const isPooled = and(isNull(resumes.archivedAt), not(isNotPool(resumes.jobId)));
  return sql`(${eq(resumes.archivedAt, rejectedAt)} or ${isPooled})`;
}

export const announcesUndoneRejection: SQL | undefined = and(
  isNotNull(messages.rejectedAt),
  sql`not exists (select from ${resumes} where ${resumes.id} = ${messages.resumeId} and ${isStillRejected(messages.rejectedAt)})`,
);

/** The message, if it is still to go. From here on a member can no longer cancel it. */
async function claim(scope: SenderScope, id: number): Promise<MessageRecord | undefined> {
  const isIt = eq(messages.id, id);
  if ('companyId' in scope) {
    // Erased with its resume before it left.
    if ((await scope.db.$count(messages, isIt)) === 0) await refund(scope, id);
    await cancelMessages(scope, and(isIt, announcesUndoneRejection));
  }
  const [message] = await scope.db
    .update(messages)
    .set({ status: 'queued' })
    .where(and(isIt, inArray(messages.status, ['scheduled', 'queued'])))
    .returning();
  return message;
}

const deliver: Delivery['run'] = async (
  { database, providers, log },
  { id, companyId },
  attempt,
) => {
  const message = await asSender(database, companyId, (scope) => claim(scope, id));
  if (!message) return;

  let providerId: string | null;
  try {
    const provider = providers[message.channel];
    if (!provider) throw new PermanentFailure('notSetUp', `No ${message.channel} provider`);
    providerId = await provider.send({ ...message, text: wholeText(message) });
  } catch (err) {
    if (!(attempt.isLast || err instanceof PermanentFailure)) throw err;
    const reason = err instanceof PermanentFailure ? err.reason : 'unreachable';
    log[reason === 'providerAccount' ? 'error' : 'warn']({ err, messageId: id }, 'message failed');
    return asSender(database, companyId, (scope) => failMessage(scope, id, reason));
  }
  const report = providerId
    ? { providerId, checkAt: secondsFromNow(firstCheckSeconds), secret: keptSecret }
    : { secret: null };
  await asSender(database, companyId, ({ db }) =>
    db
      .update(messages)
      .set({ status: 'sent', sentAt: now, ...report })
      .where(and(eq(messages.id, id), eq(messages.status, 'queued'))),
  );
};

export const deliverMessage: Delivery = { name: 'deliver-message', lane: 'messages', run: deliver };

/** Someone is waiting for a code or a link, so it does not queue behind a bulk send. */
export const deliverCode: Delivery = { name: 'deliver-code', lane: 'codes', run: deliver };
