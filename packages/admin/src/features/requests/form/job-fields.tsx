import { listJobCategories } from '@jazb/core/contract/lookups';
import { cooperationTypes, translateOptions } from '@jazb/core/domain';
import { Card, CardHeader, Combobox, Grid, Select, Stack, TextArea } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FormField } from '../../../shared';
import { optionOf, PlaceFields, useChoices } from '../../../shared/catalogue';
import { numberOf, type RequestFormState } from './use-request-form';

/** What a request hands on to the job that is made from it. */
export function JobFields({ form }: { form: RequestFormState }): ReactElement {
  const { t, i18n } = useLingui();
  const categories = useChoices(listJobCategories);
  return (
    <Card as="section">
      <CardHeader
        title={t`For the job's ad`}
        description={t`Optional. The job starts from what you enter here.`}
      />
      <Stack>
        <Grid columns={2}>
          <FormField form={form} name="categoryId" label={t`Category`}>
            {(field) => (
              <Combobox
                {...field}
                {...categories.status}
                clearable
                options={categories.choices.map(optionOf)}
              />
            )}
          </FormField>
          <FormField form={form} name="cooperationTypeId" label={t`Cooperation type`}>
            {(field) => (
              <Select<number>
                {...field}
                clearable
                value={numberOf(field.value)}
                options={translateOptions(cooperationTypes, i18n)}
              />
            )}
          </FormField>
          <PlaceFields />
        </Grid>
        <FormField form={form} name="duties" label={t`Job description and duties`}>
          {(field) => <TextArea {...field} rows={4} />}
        </FormField>
      </Stack>
    </Card>
  );
}
