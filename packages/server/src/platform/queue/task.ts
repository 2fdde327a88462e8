import type { Services } from '../services';
import type { DomainEvent, TaskName } from './task-name';

export interface Attempt {
  /** No retry follows if this one throws. */
  isLast: boolean;
}

/** Work outside a request. It is retried when it throws, so it must be safe to run twice. */
export interface Task<Payload = unknown> extends TaskName<Payload> {
  run(services: Services, payload: Payload, attempt: Attempt): Promise<void>;
  /** The event that it subscribes to. */
  on?: string;
  /** It runs this often by itself, on one server at a time. */
  everySeconds?: number;
}

export function subscribe<Payload>(
  event: DomainEvent<Payload>,
  name: string,
  run: Task<Payload>['run'],
  wants?: Task<Payload>['wants'],
): Task<Payload> {
  return { name, lane: 'events', on: event.name, run, wants };
}

export function hourly(name: string, run: (services: Services) => Promise<void>): Task {
  return { name, lane: 'chores', everySeconds: 3600, run };
}
