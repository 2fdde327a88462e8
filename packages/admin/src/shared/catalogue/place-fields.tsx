import { listProvinces } from '@jazb/core/contract/lookups';
import { Combobox } from '@jazb/ui';
import { FormField } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { optionOf, useChoices } from './use-choices';

export interface PlaceFieldsProps {
  /** What comes before `provinceId` and `cityId` in the form's paths, such as `data.`. */
  prefix?: string;
  isProvinceRequired?: boolean;
}

/** A province, and a city within it. */
export function PlaceFields({ prefix = '', isProvinceRequired }: PlaceFieldsProps): ReactElement {
  const { t } = useLingui();
  const form = useFormContext<Record<string, number | null>>();
  const [provinceName, cityName] = [`${prefix}provinceId`, `${prefix}cityId`];
  const { choices, status } = useChoices(listProvinces);
  const provinceId = useWatch({ control: form.control, name: provinceName });
  const province = choices.find(({ id }) => id === provinceId);
  return (
    <>
      <FormField form={form} name={provinceName} label={t`Province`} required={isProvinceRequired}>
        {(field) => (
          <Combobox
            {...field}
            {...status}
            clearable={!isProvinceRequired}
            options={choices.map(optionOf)}
            onChange={(id) => {
              if (id !== provinceId) form.setValue(cityName, null, { shouldDirty: true });
              field.onChange(id);
            }}
          />
        )}
      </FormField>
      <FormField form={form} name={cityName} label={t`City`}>
        {(field) => (
          <Combobox
            {...field}
            clearable
            disabled={!province}
            placeholder={province ? undefined : t`Choose the province first`}
            options={province?.cities.map(optionOf) ?? []}
          />
        )}
      </FormField>
    </>
  );
}
