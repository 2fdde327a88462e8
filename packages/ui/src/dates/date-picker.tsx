import { formatJalaliDate, type IsoDate } from '@jazb/core';
import type { ReactElement } from 'react';
import type { ControlSize } from '../fields/control-styles';
import type { ControlProps } from '../fields/field-context';
import { useFieldProblem } from '../fields/use-field-problem';
import { Stack } from '../layout/stack';
import { useLocale } from '../provider/use-locale';
import type { CSS } from '../theme/stitches';
import type { DateBounds } from './calendar-math';
import { readDate } from './typed-date';
import { TypedDateInput } from './typed-date-input';
import { useTypedValue } from './use-typed-value';

export interface DatePickerProps
  extends ControlProps<IsoDate | null, HTMLInputElement>,
    DateBounds {
  placeholder?: string;
  size?: ControlSize;
  css?: CSS;
}

/** Shows and reads Jalali dates; the value is a Gregorian `YYYY-MM-DD`. */
export function DatePicker({
  value,
  onChange,
  onBlur,
  css,
  ...input
}: DatePickerProps): ReactElement {
  const locale = useLocale();
  const { draft, type, problem, container } = useTypedValue({
    value: value || null,
    onChange,
    onBlur,
    write: (date) => (date ? formatJalaliDate(date, locale) : ''),
    read: (text: string) => readDate(text, input),
  });
  return (
    <Stack gap={1} css={css} {...container}>
      <TypedDateInput
        value={draft}
        onChange={type}
        onPick={type}
        {...(problem && { 'aria-invalid': true })}
        {...input}
      />
      {useFieldProblem(problem)}
    </Stack>
  );
}
