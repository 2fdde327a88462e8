import { calendarNames, toTehranTime, twoDigits, weekdayOf } from '@jazb/core';
import type { Interview } from '@jazb/core/contract/interview-shapes';
import { Row, styled, Text, useFormat, useLocale } from '@jazb/ui';
import type { ReactElement } from 'react';
import { OneLine } from '../../resumes';
import type { Day } from './days';
import { inLanes, type Span } from './lanes';
import { closedDay, DayNumber, InterviewBlock, Occasion } from './parts';

const hourHeight = 60;
const officeHours = { from: 8, to: 18 };
const headHeight = 56;
/** A shorter interview is drawn this long, so that its name fits. */
const leastMinutes = 25;

const Week = styled('div', {
  display: 'grid',
  gridTemplateColumns: '52px repeat(7, minmax(0, 1fr))',
});

const Column = styled('section', {
  borderInlineStart: '1px solid $border',
  variants: { closed: { true: closedDay } },
});

const Head = styled('div', {
  display: 'grid',
  placeContent: 'center',
  justifyItems: 'center',
  height: headHeight,
  paddingInline: '$1',
  '& > *': { maxWidth: '100%' },
});

const Hours = styled('div', {
  position: 'relative',
  backgroundImage: 'linear-gradient($colors$border 1px, transparent 1px)',
  backgroundSize: `100% ${hourHeight}px`,
});

const HourLabel = styled('div', {
  height: hourHeight,
  translate: '0 -10px',
  color: '$textFaint',
  fontSize: '$xs',
  textAlign: 'center',
});

const blockLook = {
  position: 'absolute',
  paddingBlock: 3,
  lineHeight: '18px',
} as const;

/** In hours since midnight. */
function spanOf(interview: Interview): Span & { interview: Interview } {
  const [hour = 0, minute = 0] = toTehranTime(interview.startsAt).time.split(':').map(Number);
  const start = hour * 60 + minute;
  const end = Math.min(24 * 60, start + Math.max(leastMinutes, interview.minutes));
  return { interview, from: start / 60, to: end / 60 };
}

export function WeekView({ days }: { days: Day[] }): ReactElement {
  const format = useFormat();
  const { weekdays } = calendarNames(useLocale());
  const spans = [officeHours, ...days.flatMap(({ interviews }) => interviews.map(spanOf))];
  const first = Math.floor(Math.min(...spans.map(({ from }) => from)));
  const length = Math.ceil(Math.max(...spans.map(({ to }) => to))) - first;
  const hours = Array.from({ length }, (_, index) => first + index);

  return (
    <Week>
      <div aria-hidden style={{ paddingBlockStart: headHeight }}>
        {hours.map((hour) => (
          <HourLabel key={hour}>{format.digits(`${twoDigits(hour)}:00`)}</HourLabel>
        ))}
      </div>
      {days.map((day) => (
        <Column key={day.date} closed={day.isClosed} aria-label={format.dateWithWeekday(day.date)}>
          <Head>
            <Row gap={1}>
              <Text truncate size="sm" tone={day.isClosed ? 'danger' : 'muted'}>
                {weekdays[weekdayOf(day.date)]}
              </Text>
              <DayNumber {...day} />
            </Row>
            {day.occasion && <Occasion title={day.occasion}>{day.occasion}</Occasion>}
          </Head>
          <Hours style={{ height: length * hourHeight }}>
            {inLanes(day.interviews.map(spanOf)).map(({ interview, from, to, lane, lanes }) => (
              <InterviewBlock
                key={interview.id}
                interview={interview}
                css={blockLook}
                style={{
                  insetBlockStart: (from - first) * hourHeight + 1,
                  height: (to - from) * hourHeight - 1,
                  insetInlineStart: `calc(${(lane / lanes) * 100}% + 2px)`,
                  width: `calc(${100 / lanes}% - 4px)`,
                }}
              >
                <OneLine weight="bold" text={interview.candidateName} />
                {interview.minutes >= 40 && (
                  <Row gap={1}>
                    {format.time(interview.startsAt)}
                    <OneLine text={interview.jobTitle} />
                  </Row>
                )}
              </InterviewBlock>
            ))}
          </Hours>
        </Column>
      ))}
    </Week>
  );
}
