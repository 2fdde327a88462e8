import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { flag, optional, recordId, text } from '../fields';
import { applicationForm, customFieldsInput, fieldsInput } from './application-form';
import { defineCatalogue } from './catalogue';
import { defineOperation } from './operation';
import { named } from './shapes';

const catalogue = defineCatalogue({
  noun: 'resume form',
  path: '/api/v2/forms',
  record: 'form',
  right: 'forms.manage',
  input: {
    name: text(msg`Form name`),
    /** True takes the place of the old default. There is always one, so false changes nothing. */
    isDefault: optional(flag()),
    fields: fieldsInput,
    customFields: customFieldsInput,
  },
  entry: z.extend(named, {
    ...applicationForm.shape,
    isDefault: z.boolean(),
    jobCount: z.number(),
  }),
});

export const { list: listForms, create: createForm, update: updateForm } = catalogue;

export const deleteForm = defineOperation({
  ...catalogue.remove,
  summary:
    'Delete a form. If it is the default or jobs use it, `replacementId` takes its place. ' +
    'Answers already given do not change.',
  input: z.extend(catalogue.remove.input, {
    replacementId: optional(recordId('form', msg`Replacement form`)),
  }),
});
