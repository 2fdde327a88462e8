import { Combobox } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { FormField } from '../../../shared';
import { optionOf } from '../../../shared/catalogue';
import type { StepProps } from './step-props';

export function CategoryFields({ form, choices: { categories } }: StepProps): ReactElement {
  const { t } = useLingui();
  const categoryId = useWatch({ control: form.control, name: 'data.categoryId' });
  const category = categories.find(({ id }) => id === categoryId);
  return (
    <>
      <FormField form={form} name="data.categoryId" label={t`Category`} required>
        {(field) => (
          <Combobox
            {...field}
            options={categories.map(optionOf)}
            onChange={(id) => {
              if (id !== categoryId) form.setValue('data.subcategoryId', null);
              field.onChange(id);
            }}
          />
        )}
      </FormField>
      <FormField form={form} name="data.subcategoryId" label={t`Subcategory`}>
        {(field) => (
          <Combobox
            {...field}
            clearable
            disabled={!category}
            placeholder={category ? undefined : t`Choose the category first`}
            options={category?.subcategories.map(optionOf) ?? []}
          />
        )}
      </FormField>
    </>
  );
}
