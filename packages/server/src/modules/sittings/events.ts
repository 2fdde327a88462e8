import type { DomainEvent } from '../../platform/queue/task-name';

export interface AboutSitting {
  companyId: number;
  resumeId: number;
  sittingId: number;
  testId: number;
}

/** It has been handed in, or its time ran out. */
export const testAnswered: DomainEvent<AboutSitting> = { name: 'test.answered' };

/** It has its score for the first time. A personality test never has one. */
export const testScored: DomainEvent<AboutSitting> = { name: 'test.scored' };
