import { once } from 'node:events';
import type PgBoss from 'pg-boss';
import { faultOf, PlainFault } from '../fault';
import type { Services } from '../services';
import type { Envelope, Queue } from './queue';
import type { Task } from './task';
import { type Lane, lanes } from './task-name';

const batchSize = 5;
const pollMs = 2000;
const housekeepingMs = 60_000;

/**
 * Drains every lane until the returned function is called. pg-boss's own workers take about
 * one job in two seconds, and fail a whole batch for one bad job.
 */
export function startWorkers(queue: Queue, tasks: Task[], services: Services): () => Promise<void> {
  const { boss, signals } = queue;
  const { log, metrics } = services;
  let isRunning = true;

  async function perform(lane: Lane, job: PgBoss.JobWithMetadata<Envelope>): Promise<void> {
    const timed = metrics.tasks.startTimer({ task: job.data.task });
    try {
      const task = tasks.find(({ name }) => name === job.data.task);
      if (!task) throw new PlainFault('No such task.');
      await task.run(services, job.data.payload, { isLast: job.retryCount >= job.retryLimit });
      await boss.complete(lane, job.id);
      timed({ outcome: 'done' });
    } catch (err) {
      timed({ outcome: 'failed' });
      log.warn(
        { err, id: job.id, task: job.data.task, attempt: job.retryCount + 1 },
        'task failed',
      );
      // If this fails too, the job expires and is retried all the same.
      await boss.fail(lane, job.id, { fault: faultOf(err) }).catch(() => {});
    }
  }

  async function drain(lane: Lane): Promise<void> {
    while (isRunning) {
      // Listening starts before the fetch, so that work committed during it is not missed.
      const rest = new AbortController();
      const woken = once(signals, 'work', { signal: rest.signal }).catch(() => {});
      const jobs = await boss.fetch<Envelope>(lane, { batchSize, includeMetadata: true });
      await Promise.all(jobs.map((job) => perform(lane, job)));
      const timer = setTimeout(() => rest.abort(), jobs.length > 0 ? 0 : pollMs);
      await woken;
      clearTimeout(timer);
    }
  }

  // Every server offers each recurring task, and the queue takes one offer for each period.
  async function offerRecurring(): Promise<void> {
    for (const { name, lane, everySeconds } of tasks.filter((task) => task.everySeconds)) {
      await boss
        .send(lane, { task: name }, { singletonKey: name, singletonSeconds: everySeconds })
        .catch((err: unknown) => log.warn({ err, task: name }, 'task was not queued'));
    }
  }

  async function keepHouse(): Promise<void> {
    // Frees what a killed process held. pg-boss looks only every two to four minutes.
    await boss.expire().catch((err: unknown) => log.warn({ err }, 'tasks were not freed'));
    await offerRecurring();
  }

  let housekeeping = keepHouse();
  const interval = setInterval(() => {
    housekeeping = keepHouse();
  }, housekeepingMs);
  const workers = lanes.map(drain);

  return async () => {
    isRunning = false;
    clearInterval(interval);
    queue.wake();
    await Promise.all([housekeeping, ...workers]);
  };
}
