import { listColleagues } from '@jazb/core/contract/members';
import type { OutputOf } from '@jazb/core/contract/operation';
import {
  Combobox,
  type ComboboxProps,
  MultiSelect,
  type MultiSelectProps,
  type Option,
} from '@jazb/ui';
import type { ReactElement } from 'react';
import { useChoices } from './use-choices';

export type Colleague = OutputOf<typeof listColleagues>['data'][number];

interface Among {
  /** Who may be chosen. Someone already chosen stays in view. */
  only?: (colleague: Colleague) => boolean;
}

// A form's ids are typed as they may be sent: as numbers or as text.
type Id = number | string;

function optionsOf(
  colleagues: Colleague[],
  chosen: number[],
  only: Among['only'],
): Option<number>[] {
  return colleagues
    .filter((colleague) => !only || only(colleague) || chosen.includes(colleague.id))
    .map(({ id, name, post, roleName }) => ({ id, text: name, description: post ?? roleName }));
}

export function ColleagueSelect({
  only,
  value,
  ...rest
}: Omit<ComboboxProps<number>, 'options' | 'value'> &
  Among & { value: Id | null | undefined }): ReactElement {
  const { choices, status } = useChoices(listColleagues);
  const id = value ? Number(value) : null;
  const options = optionsOf(choices, id ? [id] : [], only);
  return <Combobox options={options} value={id} {...rest} {...status} />;
}

export function ColleagueMultiSelect({
  only,
  value,
  ...rest
}: Omit<MultiSelectProps<number>, 'options' | 'value'> &
  Among & { value: readonly Id[] | null | undefined }): ReactElement {
  const { choices, status } = useChoices(listColleagues);
  const ids = (value ?? []).map(Number);
  return <MultiSelect options={optionsOf(choices, ids, only)} value={ids} {...rest} {...status} />;
}
