import { listRoles } from '@jazb/core/contract/roles';
import { Select, type SelectProps } from '@jazb/ui';
import { useLingui } from '@lingui/react';
import type { ReactElement } from 'react';
import { useChoices } from '../../shared/catalogue';
import { outOfReach } from './role';

export interface RoleSelectProps extends Omit<SelectProps<number>, 'options' | 'value'> {
  value: number | string | null | undefined;
  except?: number;
}

/** A role to give to someone. */
export function RoleSelect({ value, except, ...rest }: RoleSelectProps): ReactElement {
  const { i18n } = useLingui();
  const { choices, status } = useChoices(listRoles);
  const options = choices
    .filter(({ id }) => id !== except)
    .map(({ id, name, description, isWithinReach }) => ({
      id,
      text: name,
      description: isWithinReach ? (description ?? undefined) : i18n._(outOfReach),
      disabled: !isWithinReach,
    }));
  return <Select options={options} value={value ? Number(value) : null} {...rest} {...status} />;
}
