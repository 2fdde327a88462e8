import {
  calendarNames,
  formatDateWithWeekday,
  type IsoDate,
  localiseDigits,
  tehranToday,
  toJalali,
} from '@jazb/core';
import { useLingui } from '@lingui/react/macro';
import { type KeyboardEvent, type ReactElement, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../actions/button';
import { Row, Stack } from '../layout/stack';
import { useDirection, useLocale } from '../provider/use-locale';
import { CalendarHeader } from './calendar-header';
import { clampDate, type DateBounds, dateAfterKey, weeksAround } from './calendar-math';
import { Day, MonthGrid } from './calendar-styles';

const friday = 6;

/** The one day of the grid that is in the tab order. */
export function focusCursorDay(container: Element | null): void {
  container?.querySelector<HTMLElement>('td > [tabindex="0"]')?.focus();
}

interface CalendarProps extends DateBounds {
  value: IsoDate | null;
  onChange: (date: IsoDate | null) => void;
}

export function Calendar({ value, onChange, ...bounds }: CalendarProps): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const direction = useDirection();
  const grid = useRef<HTMLTableElement>(null);
  const today = tehranToday();
  const [cursor, setCursor] = useState(clampDate(value ?? today, bounds));
  const { year, month } = toJalali(cursor);
  const { months, weekdays, weekdayInitials } = calendarNames(locale);

  function moveTo(date: IsoDate): void {
    setCursor(clampDate(date, bounds));
  }

  function moveByKey(event: KeyboardEvent): void {
    const next = dateAfterKey(cursor, event, direction);
    if (!next) return;
    event.preventDefault();
    // A new month replaces the focused day, so the grid holds the focus meanwhile.
    grid.current?.focus();
    flushSync(() => moveTo(next));
    focusCursorDay(grid.current);
  }

  function renderDay(date: IsoDate, weekday: number): ReactElement {
    const jalali = toJalali(date);
    if (jalali.month !== month) return <td key={date} />;
    return (
      // biome-ignore lint/a11y/useAriaPropsSupportedByRole: in a grid, a td is a gridcell
      <td key={date} aria-selected={date === value}>
        <Day
          type="button"
          tabIndex={date === cursor ? 0 : -1}
          holiday={weekday === friday}
          disabled={clampDate(date, bounds) !== date}
          aria-label={formatDateWithWeekday(date, locale)}
          aria-current={date === today ? 'date' : undefined}
          onClick={() => onChange(date)}
        >
          {localiseDigits(jalali.day, locale)}
        </Day>
      </td>
    );
  }

  return (
    <Stack gap={1}>
      <CalendarHeader cursor={cursor} onMove={moveTo} {...bounds} />
      <MonthGrid
        ref={grid}
        role="grid"
        tabIndex={-1}
        aria-label={`${months[month - 1]} ${localiseDigits(year, locale)}`}
        onKeyDown={moveByKey}
      >
        <thead>
          <tr>
            {weekdays.map((name, index) => (
              <th key={name} scope="col" abbr={name}>
                {weekdayInitials[index]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeksAround(cursor).map((week) => (
            <tr key={week[0]}>{week.map(renderDay)}</tr>
          ))}
        </tbody>
      </MonthGrid>
      <Row justify="between">
        <Button
          size="sm"
          variant="soft"
          disabled={clampDate(today, bounds) !== today}
          onClick={() => onChange(today)}
        >{t`Today`}</Button>
        {value && (
          <Button
            size="sm"
            variant="ghost"
            onClick={() => onChange(null)}
          >{t`Clear the choice`}</Button>
        )}
      </Row>
    </Stack>
  );
}
