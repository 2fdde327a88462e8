import { createRegistrationDraft, type RegistrationDraft } from '@jazb/core/session';
import type { Registrant } from './registrant-fields';

export const registrationDraft: RegistrationDraft<Registrant> = createRegistrationDraft(
  'employer',
  sessionStorage,
);
