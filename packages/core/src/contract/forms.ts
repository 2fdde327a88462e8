import * as z from 'zod/mini';
import { applicationForm } from './application-form';
import { defineOperation } from './operation';
import { named, nothing } from './shapes';

export const listForms = defineOperation({
  summary: "The company's resume forms",
  method: 'GET',
  path: '/api/v2/forms',
  access: { caller: 'employer', right: 'member' },
  input: nothing,
  output: z.object({
    data: z.array(z.object({ ...named.shape, isDefault: z.boolean(), ...applicationForm.shape })),
  }),
});
