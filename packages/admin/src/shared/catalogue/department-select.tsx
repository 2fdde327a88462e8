import { listDepartments } from '@jazb/core/contract/departments';
import type { OutputOf } from '@jazb/core/contract/operation';
import { Combobox, type ComboboxProps } from '@jazb/ui';
import type { ReactElement } from 'react';
import { optionOf, useChoices } from './use-choices';

export type Department = OutputOf<typeof listDepartments>['data'][number];

export interface DepartmentSelectProps extends Omit<ComboboxProps<number>, 'options' | 'value'> {
  value: number | string | null | undefined;
  /** Which may be chosen. */
  only?: (department: Department) => boolean;
}

export function DepartmentSelect({
  value,
  only = () => true,
  ...rest
}: DepartmentSelectProps): ReactElement {
  const { choices, status } = useChoices(listDepartments);
  const options = choices.filter(only).map(optionOf);
  return <Combobox options={options} value={value ? Number(value) : null} {...rest} {...status} />;
}
