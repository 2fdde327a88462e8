import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Execute } from './database/connection';
import { lanes } from './queue/task-name';

export interface Metrics {
  registry: Registry;
  requests: Histogram<'method' | 'route' | 'status'>;
  tasks: Histogram<'task' | 'outcome'>;
}

const buckets = [0.01, 0.05, 0.25, 1, 5, 30];

const backlog = `
  select name as lane, count(*) as due, extract(epoch from now() - min(start_after)) as seconds
  from pgboss.job where state < 'active' and start_after <= now() group by name`;

export function createMetrics(execute: Execute): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  for (const [name, help, column] of [
    ['jazb_tasks_due', 'Tasks that wait for a worker, on all servers', 'due'],
    ['jazb_task_wait_seconds', 'How long the oldest of them has waited', 'seconds'],
  ] as const) {
    new Gauge({
      ...{ name, help, registers, labelNames: ['lane'] },
      async collect() {
        // The other metrics matter most when the database is down.
        const found = await execute(backlog).catch(() => null);
        this.reset();
        for (const lane of found ? lanes : []) {
          this.set({ lane }, Number(found?.rows.find((row) => row.lane === lane)?.[column] ?? 0));
        }
      },
    });
  }
  return {
    registry,
    requests: new Histogram({
      ...{ name: 'jazb_request_seconds', help: 'HTTP requests', buckets, registers },
      labelNames: ['method', 'route', 'status'],
    }),
    tasks: new Histogram({
      ...{ name: 'jazb_task_seconds', help: 'Attempts at queued tasks', buckets, registers },
      labelNames: ['task', 'outcome'],
    }),
  };
}
