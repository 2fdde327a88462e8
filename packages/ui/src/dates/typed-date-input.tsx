import { formatJalaliDate } from '@jazb/core';
import { useLingui } from '@lingui/react/macro';
import { CalendarDays } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { IconButton } from '../actions/icon-button';
import { TextInput, type TextInputProps } from '../fields/text-input';
import { Popover } from '../overlays/popover';
import { useLocale } from '../provider/use-locale';
import { Calendar, focusCursorDay } from './calendar';
import type { DateBounds } from './calendar-math';
import { exampleDate, parseEitherOrder } from './typed-date';

interface TypedDateInputProps extends Omit<TextInputProps, 'min' | 'max'>, DateBounds {
  value: string;
  /** Receives the chosen day as the text that the user would have typed. */
  onPick: (text: string) => void;
}

function startOnCursorDay(event: Event): void {
  event.preventDefault();
  if (event.target instanceof Element) focusCursorDay(event.target);
}

export function TypedDateInput({
  min,
  max,
  onPick,
  placeholder,
  ...input
}: TypedDateInputProps): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const [open, setOpen] = useState(false);
  const date = formatJalaliDate(exampleDate({ min, max }), locale);
  return (
    <TextInput
      dir={input.value ? 'ltr' : undefined}
      inputMode="numeric"
      autoComplete="off"
      placeholder={placeholder ?? t`e.g. ${date}`}
      onKeyDown={({ key }) => key === 'ArrowDown' && setOpen(true)}
      {...input}
      end={
        <Popover
          label={t`Calendar`}
          align="end"
          open={open}
          onOpenChange={setOpen}
          onOpenAutoFocus={startOnCursorDay}
          trigger={
            <IconButton
              size="sm"
              label={t`Open the calendar`}
              icon={<CalendarDays />}
              disabled={input.disabled}
            />
          }
        >
          <Calendar
            min={min}
            max={max}
            value={parseEitherOrder(input.value)}
            onChange={(date) => {
              onPick(date ? formatJalaliDate(date, locale) : '');
              setOpen(false);
            }}
          />
        </Popover>
      }
    />
  );
}
