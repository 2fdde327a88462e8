import type { registeringCompany } from '@jazb/core/contract/auth';
import { createRegistrationDraft, type RegistrationDraft } from '@jazb/core/session';
import type * as z from 'zod/mini';
import type { Registrant } from './registrant-fields';

type Draft = Registrant & { company?: z.input<typeof registeringCompany> };

export const registrationDraft: RegistrationDraft<Draft> = createRegistrationDraft(
  'employer',
  sessionStorage,
);
