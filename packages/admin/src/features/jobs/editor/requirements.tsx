import {
  degrees,
  femaleGenderId,
  genders,
  militaryRequirements,
  translateOptions,
} from '@jazb/core/domain';
import { Card, CardHeader, Grid, NumberInput, Select, Switch } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Controller, useWatch } from 'react-hook-form';
import { FormField } from '../../../shared';
import type { StepProps } from './step-props';

export function Requirements({ form }: Pick<StepProps, 'form'>): ReactElement {
  const { t, i18n } = useLingui();
  const isForWomen = useWatch({ control: form.control, name: 'data.genderId' }) === femaleGenderId;
  const any = { clearable: true, placeholder: t`Does not matter` };

  return (
    <Card as="section">
      <CardHeader
        title={t`Pay and requirements`}
        description={t`Shown in the ad when filled in.`}
      />
      <Grid columns={{ '@initial': 2, '@xl': 1 }}>
        <FormField form={form} name="data.minSalary" label={t`Minimum salary`}>
          {(field) => <NumberInput {...field} grouped unit={t`tomans a month`} />}
        </FormField>
        <FormField form={form} name="data.experienceYears" label={t`Related experience`}>
          {(field) => <NumberInput {...field} unit={t`years`} />}
        </FormField>
        <FormField form={form} name="data.minDegreeId" label={t`Minimum degree`}>
          {(field) => <Select {...field} {...any} options={translateOptions(degrees, i18n)} />}
        </FormField>
        <FormField form={form} name="data.genderId" label={t`Gender`}>
          {(field) => (
            <Select
              {...field}
              {...any}
              options={translateOptions(genders, i18n)}
              onChange={(id) => {
                if (id === femaleGenderId) form.setValue('militaryServiceStatusId', null);
                field.onChange(id);
              }}
            />
          )}
        </FormField>
        <FormField form={form} name="militaryServiceStatusId" label={t`Military status`}>
          {(field) => (
            <Select
              {...field}
              {...any}
              disabled={isForWomen && !field.value}
              options={translateOptions(militaryRequirements, i18n)}
            />
          )}
        </FormField>
        <Controller
          control={form.control}
          name="data.isRemote"
          render={({ field }) => <Switch {...field} label={t`The work can be done remotely`} />}
        />
      </Grid>
    </Card>
  );
}
