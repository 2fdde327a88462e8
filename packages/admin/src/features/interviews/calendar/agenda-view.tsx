import { type IsoDate, tehranToday } from '@jazb/core';
import type { Interview } from '@jazb/core/contract/interview-shapes';
import { Badge, Button, Heading, Row, Stack, styled, Text, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { MapPin, Users, Video } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { OneLine } from '../../resumes';
import { StatusBadge } from '../status-badge';
import { useWording } from '../use-wording';
import type { Day } from './days';
import { isMovable } from './move-day-dialog';
import { closedDay, Occasion, opening, useSearchWith } from './parts';

const DayHead = styled(Row, {
  minHeight: 40,
  paddingInline: '$4 $2',
  backgroundColor: '$canvas',
  'section + section > &': { borderBlockStart: '1px solid $border' },
  variants: { closed: { true: closedDay } },
});

const Entry = styled(Link, {
  display: 'grid',
  gridTemplateColumns: '44px minmax(0, 1fr) auto',
  alignItems: 'start',
  gap: '$1 $3',
  padding: '$3 $4',
  borderBlockStart: '1px solid $border',
  color: 'inherit',
  textDecoration: 'none',
  outlineOffset: -2,
  '&:hover': { backgroundColor: '$subtle' },
  '& > :last-child': { gridColumn: '2 / -1' },
  '@md': {
    gridTemplateColumns: '52px minmax(0, 2fr) minmax(0, 3fr) 140px',
    alignItems: 'center',
    '& > :last-child': { gridArea: '1 / 3' },
    '& > :nth-child(3)': { justifySelf: 'end' },
  },
});

const Fact = styled(Row, { color: '$textMuted', fontSize: '$sm', '& svg': { flex: 'none' } });

function AgendaEntry({ interview }: { interview: Interview }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const wording = useWording();
  const { place, interviewers } = interview;
  return (
    <Entry preventScrollReset to={useSearchWith()(opening(interview))}>
      <Stack gap={0}>
        <Text weight="bold">{format.time(interview.startsAt)}</Text>
        <Text size="sm" tone="faint">
          {format.time(interview.endsAt)}
        </Text>
      </Stack>
      <Stack gap={0}>
        <OneLine weight="medium" text={interview.candidateName} />
        <OneLine size="sm" tone="muted" text={interview.jobTitle} />
      </Stack>
      <StatusBadge interview={interview} />
      <Stack gap={0}>
        <Fact>
          <Users size={14} />
          <Text truncate>{wording.names(interviewers.map(({ name }) => name))}</Text>
        </Fact>
        <Fact>
          {place ? <MapPin size={14} /> : <Video size={14} />}
          <OneLine text={place ?? t`Online`} />
        </Fact>
      </Stack>
    </Entry>
  );
}

interface AgendaViewProps {
  days: Day[];
  onMoveDay: (date: IsoDate) => void;
}

export function AgendaView({ days, onMoveDay }: AgendaViewProps): ReactElement[] {
  const { t } = useLingui();
  const format = useFormat();
  return days.map(({ date, isClosed, occasion, interviews }) => (
    <section key={date}>
      <DayHead closed={isClosed}>
        <Heading size="sm" css={{ flex: 'none', color: isClosed ? '$dangerText' : '$text' }}>
          {format.dateWithWeekday(date)}
        </Heading>
        {date === tehranToday() && <Badge tone="accent">{t`Today`}</Badge>}
        {occasion && <Occasion>{occasion}</Occasion>}
        {interviews.some(isMovable) && (
          <Button
            size="sm"
            variant="ghost"
            css={{ marginInlineStart: 'auto' }}
            onClick={() => onMoveDay(date)}
          >
            {t`Move this day`}
          </Button>
        )}
      </DayHead>
      {interviews.map((interview) => (
        <AgendaEntry key={interview.id} interview={interview} />
      ))}
    </section>
  ));
}
