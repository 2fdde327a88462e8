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
import { CalendarClock, Coffee, Hourglass, ListChecks, UserRoundSearch } from 'lucide-react';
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
  agenda: { interviews, tasks, assigned, stuck },
}: {
  agenda: Answer;
}): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const days = format.number(stuckDays);
  const waiting = (resume: Answer['stuck']['data'][number]): Line => ({
    key: resume.resumeId,
    to: resumePath(resume.resumeId),
    title: resume.name,
    detail: `${resume.jobTitle} · ${resume.stepName}`,
    end: (
      <Text size="xs" tone="faint" css={{ flex: 'none' }}>
        {format.relativeTime(resume.movedAt)}
      </Text>
    ),
  });

  if (interviews.total + tasks.total + assigned.total + stuck.total === 0) {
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
        lines={interviews.data.map(({ id, resumeId, name, jobTitle, startsAt }) => ({
          key: id,
          to: resumePath(resumeId, 'interviews'),
          title: name,
          detail: jobTitle,
          end: <Badge tone="accent">{format.time(startsAt)}</Badge>,
        }))}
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
