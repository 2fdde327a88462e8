import { calendarNames, type IsoDate, localiseDigits, tehranToday, toJalali } from '@jazb/core';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { IconButton } from '../actions/icon-button';
import { Row } from '../layout/stack';
import { useLocale } from '../provider/use-locale';
import { ChevronBack, ChevronForward } from '../text/directional-icons';
import { styled } from '../theme/stitches';
import { addMonths, clampDate, type DateBounds } from './calendar-math';

// Native, because a phone's own wheel is the quickest way through a hundred years.
const Jump = styled('select', {
  height: '$controlSm',
  paddingInline: '$1',
  border: 0,
  borderRadius: 6,
  backgroundColor: '$raised',
  fontWeight: '$bold',
  cursor: 'pointer',
  fieldSizing: 'content',
  '&:hover': { backgroundColor: '$muted' },
  '@touch': { fontSize: '$lg' },
});

const yearsOffered = { back: 100, ahead: 15 };

interface CalendarHeaderProps extends DateBounds {
  cursor: IsoDate;
  onMove: (date: IsoDate) => void;
}

export function CalendarHeader({ cursor, onMove, min, max }: CalendarHeaderProps): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const { year, month } = toJalali(cursor);
  const thisYear = toJalali(tehranToday()).year;
  const firstYear = min ? toJalali(min).year : Math.min(year, thisYear - yearsOffered.back);
  const lastYear = max ? toJalali(max).year : Math.max(year, thisYear + yearsOffered.ahead);
  const years = Array.from({ length: lastYear - firstYear + 1 }, (_, index) => lastYear - index);

  function canReach(months: number): boolean {
    const wanted = addMonths(cursor, months);
    const [a, b] = [toJalali(wanted), toJalali(clampDate(wanted, { min, max }))];
    return a.year === b.year && a.month === b.month;
  }

  function moveBy(months: number): void {
    onMove(addMonths(cursor, months));
  }

  return (
    <Row justify="between" gap={1}>
      <IconButton
        size="sm"
        tooltip={false}
        label={t`Previous month`}
        icon={<ChevronBack />}
        aria-disabled={!canReach(-1)}
        onClick={() => moveBy(-1)}
      />
      <Row gap={1}>
        <Jump
          aria-label={t`Month`}
          value={month}
          onChange={({ target }) => moveBy(Number(target.value) - month)}
        >
          {calendarNames(locale).months.map((name, index) => (
            <option key={name} value={index + 1} disabled={!canReach(index + 1 - month)}>
              {name}
            </option>
          ))}
        </Jump>
        <Jump
          aria-label={t`Year`}
          value={year}
          onChange={({ target }) => moveBy((Number(target.value) - year) * 12)}
        >
          {years.map((offered) => (
            <option key={offered} value={offered}>
              {localiseDigits(offered, locale)}
            </option>
          ))}
        </Jump>
      </Row>
      <IconButton
        size="sm"
        tooltip={false}
        label={t`Next month`}
        icon={<ChevronForward />}
        aria-disabled={!canReach(1)}
        onClick={() => moveBy(1)}
      />
    </Row>
  );
}
