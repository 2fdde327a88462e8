import { and, eq } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import { scrub } from '../../platform/logger';
import type { Task } from '../../platform/queue/task';
import { PermanentFailure } from '../../providers/message-provider';
import { messages } from './tables';

export const deliverMessage: Task<{ messageId: number }> = {
  name: 'deliver-message',
  lane: 'messages',
  async run({ database, providers }, { messageId }, { isLast }) {
    const isWaiting = and(eq(messages.id, messageId), eq(messages.status, 'queued'));
    const [message] = await database.asSystem('queue', ({ db }) =>
      db.select().from(messages).where(isWaiting),
    );
    if (!message) return;

    let failure: string | null = null;
    try {
      const provider = providers[message.channel];
      if (!provider) throw new PermanentFailure(`No ${message.channel} provider is set up`);
      const text = message.secret ? `${message.text}\n${message.secret}` : message.text;
      await provider.send({ ...message, text });
    } catch (error) {
      if (!(isLast || error instanceof PermanentFailure)) throw error;
      failure = scrub(String(Object(error).message));
    }
    await database.asSystem('queue', ({ db }) =>
      db
        .update(messages)
        .set({ status: failure ? 'failed' : 'sent', failure, secret: null, settledAt: now })
        .where(isWaiting),
    );
  },
};
