import { calendarNames, type IsoDate, toJalali } from '@jazb/core';
import { Badge, Row, Stack, styled, useBreakpoint, useFormat, useLocale } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { OneLine } from '../../resumes';
import { useWording } from '../use-wording';
import type { Day } from './days';
import { closedDay, DayNumber, InterviewBlock, Occasion, useSearchWith } from './parts';

const mostShown = 3;

const Month = styled('table', {
  width: '100%',
  borderCollapse: 'collapse',
  tableLayout: 'fixed',
  '& th': { padding: '$2 0', color: '$textMuted', fontSize: '$xs', fontWeight: '$medium' },
  '& th:last-child': { color: '$dangerText' },
});

const Cell = styled('td', {
  position: 'relative',
  height: 64,
  padding: '$1',
  borderBlockStart: '1px solid $border',
  verticalAlign: 'top',
  '& + &': { borderInlineStart: '1px solid $border' },
  '@md': { height: 112 },
  variants: {
    closed: { true: closedDay },
    outside: { true: { color: '$textFaint', '& a > span': { fontWeight: '$regular' } } },
  },
});

const DayLink = styled(Link, {
  display: 'flex',
  alignItems: 'center',
  gap: '$1',
  color: 'inherit',
  textDecoration: 'none',
  '@belowMd': {
    flexDirection: 'column',
    gap: 2,
    '&::after': { content: '""', position: 'absolute', inset: 0 },
  },
});

function DayCell({ day, isOutside }: { day: Day; isOutside: boolean }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const wording = useWording();
  const isWide = useBreakpoint('md');
  const { date, interviews, occasion } = day;
  const agenda = useSearchWith()({ view: 'agenda', date });
  const count = interviews.length;
  const shown = count > mostShown + 1 ? interviews.slice(0, mostShown) : interviews;
  const others = format.number(count - shown.length);
  const label = [
    format.dateWithWeekday(date),
    occasion,
    count > 0 && wording.interviewCount(count),
  ];
  return (
    <Cell closed={day.isClosed} outside={isOutside}>
      <Stack gap={0} css={{ gap: 2 }}>
        <DayLink to={agenda} aria-label={label.filter(Boolean).join(' – ')} title={occasion}>
          <DayNumber {...day} />
          {isWide
            ? occasion && <Occasion>{occasion}</Occasion>
            : count > 0 && <Badge tone="accent">{format.number(count)}</Badge>}
        </DayLink>
        {isWide &&
          shown.map((interview) => (
            <InterviewBlock key={interview.id} interview={interview}>
              <Row gap={1}>
                <b>{format.time(interview.startsAt)}</b>
                <OneLine text={interview.candidateName} />
              </Row>
            </InterviewBlock>
          ))}
        {isWide && shown.length < count && (
          <DayLink to={agenda} css={{ paddingInline: '$2', fontSize: '$xs', lineHeight: '24px' }}>
            {t`${others} more`}
          </DayLink>
        )}
      </Stack>
    </Cell>
  );
}

export function MonthView({ days, date }: { days: Day[]; date: IsoDate }): ReactElement {
  const { weekdays, weekdayInitials } = calendarNames(useLocale());
  const isWide = useBreakpoint('md');
  const { month } = toJalali(date);
  const weeks = Array.from({ length: days.length / 7 }, (_, week) =>
    days.slice(week * 7, week * 7 + 7),
  );
  return (
    <Month>
      <thead>
        <tr>
          {weekdays.map((name, index) => (
            <th key={name} scope="col" abbr={name}>
              {isWide ? name : weekdayInitials[index]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map((week) => (
          <tr key={week[0]?.date}>
            {week.map((day) => (
              <DayCell key={day.date} day={day} isOutside={toJalali(day.date).month !== month} />
            ))}
          </tr>
        ))}
      </tbody>
    </Month>
  );
}
