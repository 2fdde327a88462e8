import type { DomainEvent, TaskName } from '../queue/task-name';
import type { Settings } from '../settings';
import type { Db } from './connection';

/** One transaction. What is queued in it runs only if it commits. */
export interface Scope {
  db: Db;
  settings: Settings;
  /** With `at`, the task waits until then, through restarts. */
  enqueue<Payload>(task: TaskName<Payload>, payload: Payload, at?: Date | null): Promise<void>;
  /** A list is an event for each of its payloads, queued in one statement for each subscriber. */
  emit<Payload>(event: DomainEvent<Payload>, payload: NoInfer<Payload | Payload[]>): Promise<void>;
}

/** A transaction in which the database itself hides every other company's rows. */
export interface CompanyScope extends Scope {
  companyId: number;
}
