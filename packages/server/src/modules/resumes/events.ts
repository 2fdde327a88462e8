import type { Locale } from '@jazb/core/i18n';
import type { DomainEvent } from '../../platform/queue/task-name';

interface AboutResume {
  companyId: number;
  resumeId: number;
}

/** The message that is to tell a candidate of their rejection. */
export interface RejectionAnswer {
  patternId: number;
  delayMinutes: number;
}

interface ResumeMove extends AboutResume {
  fromStepId: number;
  toStepId: number;
  /** The resume's own `movedAt`, as ISO text, for as long as it has not moved again. */
  movedAt: string;
  /** Null when no member did it. */
  actorId: number | null;
  answer?: RejectionAnswer;
  isWithdrawal?: boolean;
}

/** A candidate has applied. `locale` is the language that they did it in. */
export const resumeReceived: DomainEvent<AboutResume & { locale: Locale }> = {
  name: 'resume.received',
};

/** Also when it is rejected or returned: the archive is step 1. */
export const resumeMoved: DomainEvent<ResumeMove> = { name: 'resume.moved' };

interface StepEntry {
  companyId: number;
  jobId: number;
  stepId: number;
  resumeIds: number[];
  movedAt: string;
  /** `added` is by a member, and `returned` is from the archive. */
  cause: 'applied' | 'added' | 'moved' | 'returned';
  /** The step rules whose moves led to it. */
  chain: number[];
}

/** One event for all that entered a step together. Imports and a step's removal make none. */
export const resumesEntered: DomainEvent<StepEntry> = { name: 'resumes.entered' };
