import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import {
  alwaysRequiredFields,
  customFieldTypes,
  fieldModes,
  type StandardField,
} from '../application/form';
import { standardQuestions } from '../application/questions';
import { distinctBy, field, list, report, text } from '../fields';
import { checkParsed, Problem } from '../validation';

const formField = z.object({
  key: z.enum(Object.keys(standardQuestions) as StandardField[]),
  mode: z.enum(fieldModes),
});

const customField = z.object({
  key: z.string(),
  label: z.string(),
  type: z.enum(customFieldTypes),
  required: z.boolean(),
  options: z.array(z.string()),
});

export const applicationForm = z.object({
  fields: z.array(formField),
  customFields: z.array(customField),
});

export const fieldsInput = list(formField).check(
  distinctBy(({ key }) => key, 'key'),
  (payload) => {
    const isRequired = (key: StandardField): boolean =>
      payload.value.some((each) => each.key === key && each.mode === 'required');
    if (!alwaysRequiredFields.every(isRequired)) {
      report(payload, new Problem(msg`A form must require the name and the mobile number`));
    }
  },
);

const customFieldKey = field(
  z.string(),
  (key) => checkParsed(key, msg`Id`, () => (/^q_[a-z\d]{1,24}$/.test(key) ? key : null)),
  { example: 'q_notice' },
);

export const customFieldsInput = list(
  z
    .extend(customField, {
      key: customFieldKey,
      label: text(msg`Question`),
      options: list(text(msg`Option`), { max: 50 }).check(distinctBy((option) => option)),
    })
    .check((payload) => {
      const { type, options } = payload.value;
      if ((type === 'single' || type === 'multiple') && options.length < 2) {
        report(payload, new Problem(msg`Give at least two options`), ['options']);
      }
    }),
  { max: 40 },
).check(distinctBy(({ key }) => key, 'key'));
