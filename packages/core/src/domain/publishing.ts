import { msg } from '@lingui/core/macro';
import type { Option } from './options';
import type { PublicationStatus } from './publishers';

/** Of an intern request too. */
export const publicationStatuses = [
  { id: 'waiting', text: msg`Waiting for review` },
  { id: 'approved', text: msg`Approved` },
  { id: 'rejected', text: msg`Rejected` },
  { id: 'cancelled', text: msg`Cancelled` },
] as const satisfies readonly Option<PublicationStatus>[];

/** A request that the company can still cancel. */
export function isStanding(status: PublicationStatus | undefined): boolean {
  return status === 'waiting' || status === 'approved';
}

export const jobLevels = [
  { id: 'intern', text: msg({ message: 'Intern', context: 'level' }) },
  { id: 'junior', text: msg({ message: 'Junior', context: 'level' }) },
  { id: 'senior', text: msg({ message: 'Senior', context: 'level' }) },
  { id: 'lead', text: msg({ message: 'Lead', context: 'level' }) },
] as const satisfies readonly Option<string>[];
export type JobLevel = (typeof jobLevels)[number]['id'];
