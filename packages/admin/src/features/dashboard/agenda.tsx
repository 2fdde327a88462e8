import { tehranToday } from '@jazb/core';
import { type Agenda as Answer, getAgenda } from '@jazb/core/contract/dashboard';
import { stuckDays } from '@jazb/core/domain';
import {
  Badge,
  Card,
  CardHeader,
  EmptyState,
  Row,
  Skeleton,
  Stack,
  Text,
  TextLink,
  useFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { CalendarClock, Coffee, Hourglass, ListChecks, Star, UserRoundSearch } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { Loaded, useOperation } from '../../shared';
import { RowLink, Rows } from './list-card';
import { refreshInterval } from './refresh-interval';

interface Line {
  key: number;
  to: string;
  title: string;
  detail?: string;
  end: ReactNode;
}

interface GroupProps {
  icon: ReactNode;
  title: string;
  total: number;
  to: string;
  lines: Line[];
}

function Group({ icon, title, total, to, lines }: GroupProps): ReactNode {
  const { t } = useLingui();
  const format = useFormat();
  if (total === 0) return null;
  return (
    <Stack
      as="section"
      gap={3}
      aria-label={title}
      css={{ paddingBlockStart: '$3', borderBlockStart: '1px solid $border' }}
    >
      <Row css={{ color: '$textMuted' }}>
        {icon}
        <Text as="h3" size="sm" weight="medium">
          {title}
        </Text>
        <Badge>{format.number(total)}</Badge>
        <TextLink asChild css={{ flex: 'none', marginInlineStart: 'auto', fontSize: '$sm' }}>
          <Link to={to}>{t`See all`}</Link>
        </TextLink>
      </Row>
      <Rows>
        {lines.map((line) => (
          <li key={line.key}>
            <RowLink to={line.to}>
              <Stack grow gap={0}>
                <Text truncate weight="medium">
                  <bdi>{line.title}</bdi>
                </Text>
                {line.detail && (
                  <Text truncate size="xs" tone="muted">
                    {line.detail}
                  </Text>
                )}
              </Stack>
              {line.end}
            </RowLink>
          </li>
        ))}
      </Rows>
    </Stack>
  );
}

const resumePath = (id: number, tab?: string): string =>
  `/resumes/detail?resumeId=${id}${tab ? `&tab=${tab}` : ''}`;

function Groups({
  agenda: { interviews, upcoming, unscored, tasks, assigned, stuck },
}: {
  agenda: Answer;
}): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const days = format.number(stuckDays);
  const ago = (instant: string): ReactElement => (
    <Text size="xs" tone="faint" css={{ flex: 'none' }}>
      {format.relativeTime(instant)}
    </Text>
  );
  const meeting = (
    { id, resumeId, name, jobTitle }: Answer['interviews']['data'][number],
    tab: string,
    end: ReactNode,
  ): Line => ({ key: id, to: resumePath(resumeId, tab), title: name, detail: jobTitle, end });
  const waiting = (resume: Answer['stuck']['data'][number]): Line => ({
    key: resume.resumeId,
    to: resumePath(resume.resumeId),
    title: resume.name,
    detail: `${resume.jobTitle} · ${resume.stepName}`,
    end: ago(resume.movedAt),
  });

  if ([interviews, upcoming, unscored, tasks, assigned, stuck].every(({ total }) => total === 0)) {
    return (
      <EmptyState
        compact
        titleAs="p"
        tone="success"
        icon={<Coffee />}
        title={t`You have no interview, due task or assigned resume today`}
      />
    );
  }
  return (
    <Stack>
      <Group
        icon={<CalendarClock />}
        title={t`Today's interviews`}
        total={interviews.total}
        to="/task/interview"
        lines={interviews.data.map((each) =>
          meeting(each, 'interviews', <Badge tone="accent">{format.time(each.startsAt)}</Badge>),
        )}
      />
      <Group
        icon={<Star />}
        title={t`Waiting for your score`}
        total={unscored.total}
        to="/task/interview?view=month"
        lines={unscored.data.map((each) => meeting(each, 'scores', ago(each.startsAt)))}
      />
      <Group
        icon={<ListChecks />}
        title={t`Tasks that are due`}
        total={tasks.total}
        to="/task/employee"
        lines={tasks.data.map(({ id, resumeId, title, deadline }) => ({
          key: id,
          to: resumeId ? resumePath(resumeId, 'tasks') : '/task/employee',
          title,
          end:
            deadline < tehranToday() ? (
              <Badge tone="danger">{format.date(deadline)}</Badge>
            ) : (
              <Badge tone="warning">{t`Today`}</Badge>
            ),
        }))}
      />
      <Group
        icon={<CalendarClock />}
        title={t`Your interviews in the next seven days`}
        total={upcoming.total}
        to="/task/interview?view=agenda"
        lines={upcoming.data
          .slice(0, 3)
          .map((each) =>
            meeting(each, 'interviews', <Badge>{format.dateTime(each.startsAt)}</Badge>),
          )}
      />
      <Group
        icon={<UserRoundSearch />}
        title={t`Resumes assigned to me`}
        total={assigned.total}
        to="/task/resume-assign"
        lines={assigned.data.slice(0, 3).map(waiting)}
      />
      <Group
        icon={<Hourglass />}
        title={t`In one step for over ${days} days`}
        total={stuck.total}
        to={`/resumes/index?idleDays=${stuckDays}`}
        lines={stuck.data.slice(0, 3).map(waiting)}
      />
    </Stack>
  );
}

export function Agenda(): ReactElement {
  const { t } = useLingui();
  const title = t`What needs you today`;
  const query = useOperation(getAgenda, {}, { refreshInterval });
  return (
    <Card as="section" aria-label={title}>
      <CardHeader title={title} />
      <Loaded query={query} placeholder={<Skeleton height={160} />}>
        {(agenda) => <Groups agenda={agenda} />}
      </Loaded>
    </Card>
  );
}
