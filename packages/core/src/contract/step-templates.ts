import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { stepKinds } from '../domain/hiring';
import { distinctBy, flag, list, optional, text } from '../fields';
import { Problem } from '../validation';
import { defineCatalogue } from './catalogue';
import { idsOf, named } from './shapes';

export const stepOutline = z.object({ name: z.string(), kind: idsOf(stepKinds) });
export type StepOutline = z.output<typeof stepOutline>;

export const stepOutlineInput = z.extend(stepOutline, { name: text(msg`Step name`, { max: 60 }) });

export const stepListRules = { max: 20, whenEmpty: new Problem(msg`Add at least one step`) };

/** A job owns a copy of its steps, so no change here reaches an existing job. */
export const {
  list: listStepTemplates,
  create: createStepTemplate,
  update: updateStepTemplate,
  remove: deleteStepTemplate,
} = defineCatalogue({
  noun: 'step template',
  path: '/api/v2/step-templates',
  record: 'stepTemplate',
  right: 'steps.edit',
  input: {
    name: text(msg`Template name`),
    /** True takes the place of the old default, which cannot be deleted until then. */
    isDefault: optional(flag()),
    steps: list(stepOutlineInput, stepListRules).check(distinctBy(({ name }) => name, 'name')),
  },
  entry: z.extend(named, { isDefault: z.boolean(), steps: z.array(stepOutline) }),
});
