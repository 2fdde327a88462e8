/** Each lane has its own worker, so that a slow provider holds up only its own kind of work. */
export const lanes = [
  'events',
  'codes',
  'messages',
  'webhooks',
  'mailboxes',
  'rules',
  'reading',
  'imports',
  'chores',
] as const;
export type Lane = (typeof lanes)[number];

/** Enough to queue a task. `payload` carries only the type. */
export interface TaskName<Payload> {
  name: string;
  lane: Lane;
  payload?: Payload;
  /** A subscriber is queued only for the events that pass this. */
  wants?(payload: Payload): boolean;
}

/** Something that happened. Whoever cares subscribes, and the emitter knows none of them. */
export interface DomainEvent<Payload> {
  name: string;
  payload?: Payload;
}
