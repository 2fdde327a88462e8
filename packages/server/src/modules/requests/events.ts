import type { DomainEvent } from '../../platform/queue/task-name';

/** A request has begun a new round: it is new, or has changed step or status. */
export const requestChanged: DomainEvent<{
  companyId: number;
  requestId: number;
  round: number;
  actorId: number | null;
}> = { name: 'request.changed' };
