import { rialsPerToman } from '@jazb/core';
import { NumberInput, type NumberInputProps } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';

type AnyValue = Omit<NumberInputProps, 'value'> & { value: number | string | null | undefined };

/** For a form's numeric field, which the contract lets be text too. */
export function WholeInput({ value, ...rest }: AnyValue): ReactElement {
  return <NumberInput {...rest} value={typeof value === 'number' ? value : null} />;
}

/** Its value is in rials. */
export function TomansInput({ value, onChange, ...rest }: AnyValue): ReactElement {
  const { t } = useLingui();
  return (
    <WholeInput
      {...rest}
      grouped
      unit={t`tomans`}
      value={typeof value === 'number' ? value / rialsPerToman : null}
      onChange={(tomans) => onChange(tomans && tomans * rialsPerToman)}
    />
  );
}
