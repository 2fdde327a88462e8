import type { DomainEvent } from '../../platform/queue/task-name';

export interface AboutInterview {
  companyId: number;
  resumeId: number;
  interviewId: number;
}

/** By a member, or by the candidate on a scheduling link. */
export const interviewScheduled: DomainEvent<AboutInterview> = { name: 'interview.scheduled' };

/** Its time, length, place, interviewers, note or outcome. */
export const interviewChanged: DomainEvent<AboutInterview> = { name: 'interview.changed' };

export const interviewCancelled: DomainEvent<AboutInterview> = { name: 'interview.cancelled' };

interface ErasedInterview {
  companyId: number;
  resumeId: number;
  job: { id: number; title: string };
  interview: {
    id: number;
    startsAt: string;
    endsAt: string;
    interviewerIds: number[];
    sequence: number;
  };
}

/** A coming interview went with its candidate. Both are gone, so this says all that is still known. */
export const interviewErased: DomainEvent<ErasedInterview> = { name: 'interview.erased' };
