import { Switch } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';

/** A form's `isDefault`. There is always one default, so the one that is cannot be switched off. */
export function DefaultSwitch({ label }: { label: string }): ReactElement {
  const { t } = useLingui();
  const { field, formState } = useController<{ isDefault: boolean }>({ name: 'isDefault' });
  const isLocked = formState.defaultValues?.isDefault;
  return (
    <Switch
      {...field}
      disabled={isLocked}
      label={label}
      description={isLocked && t`To change this, make another one the default.`}
    />
  );
}
