import { listJobCategories } from '@jazb/core/contract/lookups';
import { savePersonalData } from '@jazb/core/contract/seeker-resume';
import { femaleGenderId, genders, maritalStatuses, militaryStatuses } from '@jazb/core/domain';
import { DatePicker, Grid, Text, TextInput } from '@jazb/ui';
import { FormField, useOperation } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import * as z from 'zod/mini';
import { termOptions } from '../../../shared';
import { ChoiceField } from './choice-field';
import { type EditorProps, SectionDialog } from './section-dialog';

const schema = z.omit(savePersonalData.input, { version: true });

export function PersonalDialog(props: EditorProps): ReactElement {
  const { t } = useLingui();
  const categories = useOperation(listJobCategories, {}).data?.data;
  return (
    <SectionDialog
      {...props}
      section="personal"
      schema={schema}
      stored={props.resume.personal}
      save={(values, send) => send(savePersonalData, values)}
    >
      {(form) => (
        <>
          <Grid columns={2}>
            <FormField form={form} name="firstName" label={t`First name`} required>
              {(field) => <TextInput {...field} autoComplete="given-name" />}
            </FormField>
            <FormField form={form} name="lastName" label={t`Last name`} required>
              {(field) => <TextInput {...field} autoComplete="family-name" />}
            </FormField>
          </Grid>
          <ChoiceField
            name="categoryId"
            label={t`The work you are looking for`}
            hint={t`Used only to suggest jobs to you`}
            options={termOptions(categories)}
          />
          <Text as="p" size="sm" tone="muted">
            {t`The details below go only to a job whose form asks for them.`}
          </Text>
          <Grid columns={2}>
            <ChoiceField name="genderId" label={t`Gender`} options={genders} />
            <FormField form={form} name="birthDate" label={t`Birth date`}>
              {(field) => <DatePicker {...field} value={field.value ?? null} />}
            </FormField>
            <ChoiceField
              name="maritalStatusId"
              label={t`Marital status`}
              options={maritalStatuses}
            />
            {form.watch('genderId') !== femaleGenderId && (
              <ChoiceField
                name="militaryServiceStatusId"
                label={t`Military status`}
                options={militaryStatuses}
              />
            )}
            <FormField form={form} name="nationalIdCode" label={t`National code`}>
              {(field) => <TextInput {...field} dir="ltr" inputMode="numeric" />}
            </FormField>
          </Grid>
        </>
      )}
    </SectionDialog>
  );
}
