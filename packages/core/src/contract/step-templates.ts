import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { stepKinds } from '../domain/hiring';
import { text } from '../fields';
import { defineOperation } from './operation';
import { idsOf, named, nothing } from './shapes';

export const stepOutline = z.object({ name: z.string(), kind: idsOf(stepKinds) });
export type StepOutline = z.output<typeof stepOutline>;

export const stepOutlineInput = z.extend(stepOutline, { name: text(msg`Step name`, { max: 60 }) });

export const listStepTemplates = defineOperation({
  summary: "The company's step templates",
  method: 'GET',
  path: '/api/v2/step-templates',
  access: { caller: 'employer', right: 'member' },
  input: nothing,
  output: z.object({
    data: z.array(z.extend(named, { isDefault: z.boolean(), steps: z.array(stepOutline) })),
  }),
});
