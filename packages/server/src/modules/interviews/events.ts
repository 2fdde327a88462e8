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

/** When its candidate is erased, the interview and the resume are gone before this is handled. */
export const interviewCancelled: DomainEvent<AboutInterview> = { name: 'interview.cancelled' };
