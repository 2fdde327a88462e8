import { localiseDigits } from '@jazb/core';
import { useLingui } from '@lingui/react/macro';
import { Clock } from 'lucide-react';
import type { ReactElement } from 'react';
import { TextInput } from '../fields/text-input';
import { useFieldProblem } from '../fields/use-field-problem';
import { Row, Stack } from '../layout/stack';
import { useLocale } from '../provider/use-locale';
import type { DatePickerProps } from './date-picker';
import { TypedDateInput } from './typed-date-input';
import {
  daysOf,
  type InstantBounds,
  readDateTime,
  type TypedDateTime,
  writeDateTime,
} from './typed-date-time';
import { useTypedValue } from './use-typed-value';

export interface DateTimePickerProps extends Omit<DatePickerProps, 'min' | 'max'>, InstantBounds {
  /** `HH:mm`, filled in when a day is picked from the calendar before any time is typed. */
  defaultTime?: string;
}

/** Shows and reads a Jalali date and Tehran's time; the value is an ISO instant. */
export function DateTimePicker({
  value,
  onChange,
  onBlur,
  min,
  max,
  defaultTime = '09:00',
  css,
  ...input
}: DateTimePickerProps): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const { draft, type, problem, container } = useTypedValue({
    value: value ? new Date(value).toISOString() : null,
    onChange,
    onBlur,
    write: (instant) => writeDateTime(instant, locale),
    read: (typed: TypedDateTime) => readDateTime(typed, { min, max }),
  });
  const invalid = problem ? { 'aria-invalid': true } : {};

  return (
    <Stack gap={1} css={css} {...container}>
      <Row>
        <TypedDateInput
          value={draft.date}
          onChange={(date) => type({ ...draft, date })}
          onPick={(date) =>
            type({ date, time: date && (draft.time || localiseDigits(defaultTime, locale)) })
          }
          {...daysOf({ min, max })}
          {...invalid}
          {...input}
        />
        <TextInput
          id={undefined}
          dir="ltr"
          inputMode="numeric"
          autoComplete="off"
          aria-label={t`Time in Tehran`}
          placeholder="--:--"
          icon={<Clock />}
          size={input.size}
          disabled={input.disabled}
          css={{ flex: 'none', width: 104 }}
          value={draft.time}
          onChange={(time) => type({ ...draft, time })}
          {...invalid}
        />
      </Row>
      {useFieldProblem(problem)}
    </Stack>
  );
}
