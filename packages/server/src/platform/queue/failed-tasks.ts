// pg-boss has no call that lists or retries failed jobs, so these go to its table.
import type { FailedTask } from '@jazb/core/contract/operator-installation';
import { sql } from 'drizzle-orm';
import { rowsOf } from '../database/queries';
import type { Scope } from '../database/scope';
import { found } from '../refusal';

export async function countFailedTasks({ db }: Scope): Promise<number> {
  const [row] = await rowsOf<{ total: number }>(
    db,
    sql`select count(*)::integer as total from pgboss.job where state = 'failed'`,
  );
  return row?.total ?? 0;
}

export async function listFailedTasks(
  scope: Scope,
): Promise<{ data: FailedTask[]; total: number }> {
  const data = await rowsOf<FailedTask>(
    scope.db,
    sql`select id, data ->> 'task' as kind, name as lane, retry_count + 1 as attempts,
        to_char(completed_on at time zone 'utc', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') as "failedAt",
        output ->> 'fault' as fault
      from pgboss.job where state = 'failed' order by completed_on desc limit 100`,
  );
  return { data, total: await countFailedTasks(scope) };
}

/** One more attempt, so that a second failure comes straight back to the list. */
export async function retryFailedTask({ db }: Scope, { id }: { id: string }): Promise<void> {
  const [retried] = await rowsOf(
    db,
    sql`update pgboss.job set state = 'retry', retry_limit = retry_count + 1, completed_on = null,
        start_after = now(), keep_until = now() + interval '14 days'
      where id = ${id} and state = 'failed' returning id`,
  );
  found(retried);
}

export async function dismissFailedTask({ db }: Scope, { id }: { id: string }): Promise<void> {
  await db.execute(sql`delete from pgboss.job where id = ${id} and state = 'failed'`);
}
