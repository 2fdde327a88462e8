import { msg, plural } from '@lingui/core/macro';
import { eq, lt, sql } from 'drizzle-orm';
import { now, secondsFromNow } from '../database/columns';
import type { Database } from '../database/database';
import { one } from '../database/queries';
import { hourly, type Task } from '../queue/task';
import { Refusal } from '../refusal';
import { digest } from '../secrets';
import { rateLimits } from './tables';

export interface RateLimit {
  name: string;
  attempts: number;
  perMinutes: number;
}

function keyOf(limit: RateLimit, subject: string): string {
  return digest(`${limit.name}:${subject}`);
}

/** Counts in a transaction of its own, so that an attempt counts even when its request fails. */
export async function countAttempt(
  database: Database,
  limit: RateLimit,
  subject: string,
): Promise<void> {
  const resetsAt = secondsFromNow(limit.perMinutes * 60);
  const isOver = lt(rateLimits.resetsAt, now);
  const counter = await database.asSystem('platform', ({ db }) =>
    one(
      db
        .insert(rateLimits)
        .values({ key: keyOf(limit, subject), count: 1, resetsAt })
        .onConflictDoUpdate({
          target: rateLimits.key,
          set: {
            count: sql`case when ${isOver} then 1 else ${rateLimits.count} + 1 end`,
            resetsAt: sql`case when ${isOver} then ${resetsAt} else ${rateLimits.resetsAt} end`,
          },
        })
        .returning(),
    ),
  );
  if (counter.count <= limit.attempts) return;

  const retryAfter = Math.max(1, Math.ceil((counter.resetsAt.getTime() - Date.now()) / 1000));
  const minutes = Math.ceil(retryAfter / 60);
  const reason = msg({
    message: plural(minutes, {
      one: 'Too many attempts. Try again in # minute.',
      other: 'Too many attempts. Try again in # minutes.',
    }),
  });
  throw new Refusal(429, reason, {}, { retryAfter });
}

export async function forgetAttempts(
  database: Database,
  limit: RateLimit,
  subject: string,
): Promise<void> {
  await database.asSystem('platform', ({ db }) =>
    db.delete(rateLimits).where(eq(rateLimits.key, keyOf(limit, subject))),
  );
}

export const sweepRateLimits: Task = hourly('sweep-rate-limits', async ({ database }) => {
  await database.asSystem('queue', ({ db }) =>
    db.delete(rateLimits).where(lt(rateLimits.resetsAt, now)),
  );
});
