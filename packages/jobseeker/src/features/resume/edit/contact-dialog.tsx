import { listProvinces } from '@jazb/core/contract/lookups';
import { saveContactData } from '@jazb/core/contract/seeker-resume';
import { Field, Grid, TextInput, useNumberFormat } from '@jazb/ui';
import { FormField, useOperation } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import * as z from 'zod/mini';
import { termOptions } from '../../../shared';
import { ChoiceField } from './choice-field';
import { type EditorProps, SectionDialog } from './section-dialog';

/** The province only narrows the list of cities. */
const schema = z.extend(z.omit(saveContactData.input, { version: true }), {
  provinceId: z.nullable(z.number()),
});

export function ContactDialog(props: EditorProps): ReactElement {
  const { t } = useLingui();
  const { digits } = useNumberFormat();
  const provinces = useOperation(listProvinces, {}).data?.data;
  const { mobile, city, ...contact } = props.resume.contact;
  return (
    <SectionDialog
      {...props}
      section="contact"
      schema={schema}
      stored={{ ...contact, provinceId: city?.provinceId ?? null }}
      save={(values, send) => send(saveContactData, values)}
    >
      {(form) => (
        <Grid columns={2}>
          <FormField form={form} name="email" label={t`Email`} css={{ gridColumn: '1 / -1' }}>
            {(field) => <TextInput {...field} type="email" autoComplete="email" />}
          </FormField>
          <ChoiceField
            name="provinceId"
            label={t`Province`}
            options={termOptions(provinces)}
            onChoose={() => form.setValue('cityId', null)}
          />
          <ChoiceField
            name="cityId"
            label={t`City`}
            options={termOptions(
              provinces?.find(({ id }) => id === form.watch('provinceId'))?.cities,
            )}
          />
          <FormField form={form} name="phoneNumber" label={t`Phone number`}>
            {(field) => <TextInput {...field} type="tel" />}
          </FormField>
          <Field label={t`Mobile number`} hint={t`Change it on the Account page`}>
            <TextInput readOnly type="tel" value={digits(mobile)} />
          </Field>
        </Grid>
      )}
    </SectionDialog>
  );
}
