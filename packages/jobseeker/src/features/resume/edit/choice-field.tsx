import { type Option, translateOptions } from '@jazb/core/domain';
import { type FieldProps, NativeSelect } from '@jazb/ui';
import { FormField } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';

interface ChoiceFieldProps extends Omit<FieldProps, 'children'> {
  name: string;
  options: readonly Option<string | number>[];
  onChoose?: () => void;
}

export function ChoiceField({ options, onChoose, ...field }: ChoiceFieldProps): ReactElement {
  const { t, i18n } = useLingui();
  return (
    <FormField form={useFormContext()} {...field}>
      {(control) => (
        <NativeSelect
          {...control}
          placeholder={t`Not chosen`}
          options={translateOptions(options, i18n)}
          onChange={(id) => {
            control.onChange(id);
            onChoose?.();
          }}
        />
      )}
    </FormField>
  );
}
