import { calendarNames, toJalali } from '@jazb/core';
import { Card, CardHeader, styled, useFormat, useLocale, VisuallyHidden } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';

const tallestBar = 112;

const Days = styled('ol', { display: 'flex', margin: 0, padding: '0 0 18px', listStyle: 'none' });

const Day = styled('li', {
  position: 'relative',
  flex: 1,
  minWidth: 0,
  color: '$textFaint',
  fontSize: '$xs',
  textAlign: 'center',
});

const Plot = styled('div', {
  display: 'flex',
  flexDirection: 'column',
  justifyContent: 'flex-end',
  height: tallestBar + 22,
  marginBlockEnd: '$1',
  borderBlockEnd: '1px solid $borderStrong',
  color: '$textMuted',
  fontWeight: '$medium',
});

const Bar = styled('span', {
  width: '64%',
  marginInline: 'auto',
  borderRadius: '4px 4px 0 0',
  backgroundColor: '$focus',
});

const Month = styled('span', {
  position: 'absolute',
  insetBlockStart: '100%',
  insetInlineStart: 0,
  whiteSpace: 'nowrap',
  'li:last-child &': { insetInline: 'auto 0' },
});

export function ReceivedChart({ days }: { days: { date: string; count: number }[] }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const { months } = calendarNames(useLocale());
  const most = Math.max(1, ...days.map(({ count }) => count));
  const total = days.reduce((sum, { count }) => sum + count, 0);
  const resumes = (count: number): string =>
    t`${plural(count, { one: '# resume', other: '# resumes' })}`;

  return (
    <Card as="section">
      <CardHeader
        title={t`Resumes received`}
        description={t`${plural(total, { one: '# resume', other: '# resumes' })} in the last two weeks`}
      />
      <Days>
        {days.map(({ date, count }, index) => {
          const { day, month } = toJalali(date);
          const summary = `${format.dateWithWeekday(date)}: ${resumes(count)}`;
          return (
            <Day key={date} title={summary}>
              <VisuallyHidden>{summary}</VisuallyHidden>
              <div aria-hidden>
                <Plot>
                  {count > 0 && format.number(count)}
                  <Bar style={{ height: (count / most) * tallestBar }} />
                </Plot>
                {format.digits(day)}
                {(index === 0 || index === days.length - 1) && <Month>{months[month - 1]}</Month>}
              </div>
            </Day>
          );
        })}
      </Days>
    </Card>
  );
}
