import { listDepartments } from '@jazb/core/contract/departments';
import { Combobox, type ComboboxProps } from '@jazb/ui';
import type { ReactElement } from 'react';
import { optionOf, useChoices } from './use-choices';

export interface DepartmentSelectProps extends Omit<ComboboxProps<number>, 'options' | 'value'> {
  value: number | string | null | undefined;
}

export function DepartmentSelect({ value, ...rest }: DepartmentSelectProps): ReactElement {
  const { choices, status } = useChoices(listDepartments);
  const options = choices.map(optionOf);
  return <Combobox options={options} value={value ? Number(value) : null} {...rest} {...status} />;
}
