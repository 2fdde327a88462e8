import type { ReadableSection, RecordRow } from '@jazb/core/application';
import { discardResumeDraft } from '@jazb/core/contract/seeker-resume';
import { createRegistrationDraft, type RegistrationDraft } from '@jazb/core/session';
import { ignoreApiError, read } from '@jazb/ui/app';

export type TypedResume = Record<'firstName' | 'lastName' | 'mobile', string> &
  Record<ReadableSection, RecordRow[]> & { email?: string | null };

export interface FirstStep {
  typed?: TypedResume;
  /** The server's draft. */
  resumeId?: number;
  resumeToken?: string;
  file?: { name: string; size: number } | null;
  /** The latest code. */
  sent?: { mobile: string; at: number };
  /** The server's draft holds what was typed. */
  isSaved?: boolean;
}

export const draft: RegistrationDraft<FirstStep> = createRegistrationDraft(
  'jobseeker',
  sessionStorage,
);

export function keep(changes: FirstStep): void {
  draft.keep({ ...draft.$firstStep.get(), ...changes });
}

/** If the server is not reached, its sweep removes its part. */
export function discard(): void {
  const resumeToken = draft.$firstStep.get()?.resumeToken;
  if (resumeToken) read(discardResumeDraft, { resumeToken }).catch(ignoreApiError);
  draft.purge();
}
