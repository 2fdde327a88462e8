import type { registeringCompany } from '@jazb/core/contract/auth';
import { listJobFields } from '@jazb/core/contract/lookups';
import { companySizes, translateOptions } from '@jazb/core/domain';
import { Combobox, Select, Skeleton, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import type * as z from 'zod/mini';
import { FormField, Loaded, useOperation } from '../../shared';

export function CompanyFields(): ReactElement {
  const { t, i18n } = useLingui();
  const form = useFormContext<z.input<typeof registeringCompany>>();
  const jobFields = useOperation(listJobFields, {});
  return (
    <>
      <FormField form={form} name="name" label={t`Company name`}>
        {(field) => <TextInput {...field} autoFocus size="lg" autoComplete="organization" />}
      </FormField>
      <FormField form={form} name="jobFieldId" label={t`Field of business`}>
        {(field) => (
          <Loaded query={jobFields} placeholder={<Skeleton height={44} />}>
            {({ data }) => (
              <Combobox
                {...field}
                size="lg"
                options={data.map(({ id, name }) => ({ id, text: name }))}
              />
            )}
          </Loaded>
        )}
      </FormField>
      <FormField form={form} name="numberEmployees" label={t`Number of employees`}>
        {(field) => <Select {...field} size="lg" options={translateOptions(companySizes, i18n)} />}
      </FormField>
      <FormField form={form} name="site" label={t`Website`} optional>
        {(field) => (
          <TextInput {...field} size="lg" type="url" autoComplete="url" placeholder="example.ir" />
        )}
      </FormField>
    </>
  );
}
