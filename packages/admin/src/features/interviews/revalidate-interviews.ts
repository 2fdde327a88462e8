import { getMessaging } from '@jazb/core/contract/messages';
import { listSchedulingLinks } from '@jazb/core/contract/self-scheduling';
import { revalidateResumes } from '../../shared/review';

/** Candidates pick and cancel times while a recruiter is looking. */
export const keptFresh = { refreshInterval: 15_000 };

export function revalidateInterviews(): Promise<void> {
  return revalidateResumes(listSchedulingLinks, getMessaging);
}
