import { query } from './server';

/** As the queue leaves a job that has used up its retries. */
export async function newFailedTask(task, payload) {
  const data = JSON.stringify({ task, payload });
  const [{ id }] =
    await query`insert into pgboss.job (name, data, state, retry_limit, started_on, completed_on)
      values ('chores', ${data}::text::jsonb, 'failed', 0, now(), now()) returning id`;
  return id;
}
