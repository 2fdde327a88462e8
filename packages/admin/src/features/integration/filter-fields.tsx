import { listJobCategories, listProvinces } from '@jazb/core/contract/lookups';
import type { Named } from '@jazb/core/contract/shapes';
import { cooperationTypes, translateOptions } from '@jazb/core/domain';
import type { JobBoardOptions } from '@jazb/jobboard-widget';
import { Checkbox, Combobox, Field, type Option } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useOperation } from '../../shared';

export type Filters = Pick<
  JobBoardOptions,
  'category' | 'province' | 'city' | 'cooperationType' | 'remote'
>;

function optionsOf(records: Named[] = []): Option<number>[] {
  return records.map(({ id, name }) => ({ id, text: name }));
}

interface FilterProps {
  label: string;
  options: Option<number>[];
  error?: string;
  value: number | undefined;
  onChange: (id: number | undefined) => void;
}

function Filter({ label, error, onChange, ...rest }: FilterProps): ReactElement {
  const { t } = useLingui();
  return (
    <Field label={label} error={error}>
      <Combobox
        clearable
        placeholder={t`All`}
        onChange={(id) => onChange(id ?? undefined)}
        {...rest}
      />
    </Field>
  );
}

interface FilterFieldsProps {
  value: Filters;
  onChange: (filters: Filters) => void;
}

export function FilterFields({ value, onChange }: FilterFieldsProps): ReactElement {
  const { t, i18n } = useLingui();
  const categories = useOperation(listJobCategories, {});
  const provinces = useOperation(listProvinces, {});
  const cities = provinces.data?.data.find(({ id }) => id === value.province)?.cities;
  const change = (changes: Filters): void => onChange({ ...value, ...changes });

  return (
    <>
      <Filter
        label={t`Category`}
        options={optionsOf(categories.data?.data)}
        error={categories.error?.message}
        value={value.category}
        onChange={(category) => change({ category })}
      />
      <Filter
        label={t`Province`}
        options={optionsOf(provinces.data?.data)}
        error={provinces.error?.message}
        value={value.province}
        onChange={(province) => change({ province, city: undefined })}
      />
      {cities && (
        <Filter
          label={t`City`}
          options={optionsOf(cities)}
          value={value.city}
          onChange={(city) => change({ city })}
        />
      )}
      <Filter
        label={t`Cooperation type`}
        options={translateOptions(cooperationTypes, i18n)}
        value={value.cooperationType}
        onChange={(cooperationType) => change({ cooperationType })}
      />
      <Checkbox
        label={t`Only remote jobs`}
        value={value.remote}
        onChange={(remote) => change({ remote: remote || undefined })}
      />
    </>
  );
}
