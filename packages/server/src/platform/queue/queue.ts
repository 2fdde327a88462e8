import { EventEmitter } from 'node:events';
import PgBoss from 'pg-boss';
import type { Connection, Execute } from '../database/connection';
import type { Logger } from '../logger';
import { type DomainEvent, lanes, type TaskName } from './task-name';

export interface Envelope {
  task: string;
  payload: unknown;
}

export interface Queue {
  boss: PgBoss;
  /** Emits `work` when this process has committed some, which saves waiting for the next poll. */
  signals: EventEmitter;
  install(): Promise<void>;
  send<Payload>(
    execute: Execute,
    task: TaskName<Payload>,
    payloads: Payload[],
    at?: Date,
  ): Promise<void>;
  subscribersOf<Payload>(event: DomainEvent<Payload>): TaskName<Payload>[];
  wake(): void;
}

// Eight retries, doubling from ten seconds, span about an hour.
const retryPolicy = { retryLimit: 8, retryDelay: 10, retryBackoff: true, expireInSeconds: 300 };

export function createQueue(
  connection: Connection,
  tasks: (TaskName<unknown> & { on?: string })[],
  log: Logger,
): Queue {
  const boss = new PgBoss({
    db: { executeSql: connection.execute },
    schedule: false,
    // Long enough for an operator to see a failure and retry it.
    archiveFailedAfterSeconds: 7 * 24 * 3600,
  });
  boss.on('error', (err) => log.error({ err }, 'queue maintenance failed'));
  const signals = new EventEmitter();
  return {
    boss,
    signals,
    async install() {
      await boss.start();
      for (const name of lanes) await boss.createQueue(name, { name, ...retryPolicy });
    },
    async send(execute, { name: task, lane }, payloads, at) {
      const jobs = payloads.map((payload) => ({
        name: lane,
        data: { task, payload } satisfies Envelope,
        startAfter: at,
      }));
      await boss.insert(jobs, { db: { executeSql: execute } });
    },
    subscribersOf: <Payload>(event: DomainEvent<Payload>) =>
      tasks.filter(({ on }) => on === event.name) as TaskName<Payload>[],
    wake: () => void signals.emit('work'),
  };
}
