import type { Locale } from '@jazb/core/i18n';
import type { DomainEvent } from '../../platform/queue/task-name';

interface AboutResume {
  companyId: number;
  resumeId: number;
}

/** `locale` is the language that the candidate applied in. */
export const resumeReceived: DomainEvent<AboutResume & { locale: Locale }> = {
  name: 'resume.received',
};

/** Also when it is rejected or returned: the archive is step 1. */
export const resumeMoved: DomainEvent<AboutResume & { fromStepId: number; toStepId: number }> = {
  name: 'resume.moved',
};
