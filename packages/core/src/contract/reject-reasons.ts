import * as z from 'zod/mini';
import { recordId } from '../fields';
import { defineOperation } from './operation';
import { named } from './shapes';

export const listRejectReasons = defineOperation({
  summary: "The company's rejection reasons",
  method: 'GET',
  path: '/api/v2/companies/{companyId}/reject-reasons',
  access: { caller: 'employer', right: 'member' },
  input: z.object({ companyId: recordId('company') }),
  output: z.object({ data: z.array(named) }),
});
