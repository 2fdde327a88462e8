import type { getDashboard } from '@jazb/core/contract/dashboard';
import type { OutputOf } from '@jazb/core/contract/operation';
import type { StepKind } from '@jazb/core/domain';
import {
  Card,
  colorTransition,
  Grid,
  Row,
  softTones,
  styled,
  Text,
  useNumberFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { BriefcaseBusiness, Inbox, Route, UserRoundCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useCan } from '../../shared';

const Emblem = styled('span', {
  display: 'grid',
  flex: 'none',
  placeItems: 'center',
  width: 28,
  height: 28,
  borderRadius: '$md',
  variants: { tone: softTones },
});

const Tile = styled(Card, {
  position: 'relative',
  display: 'grid',
  alignContent: 'space-between',
  transition: colorTransition,
  '&:hover': { borderColor: '$borderStrong', backgroundColor: '$subtle' },
  '& a::after': { content: '""', position: 'absolute', inset: 0 },
  '@phone': { padding: '$3' },
});

function resumesIn(...kinds: StepKind[]): string {
  return `/resumes/index?withoutPool=true${kinds.map((kind) => `&stepKinds=${kind}`).join('')}`;
}

export function Figures({ dashboard }: { dashboard: OutputOf<typeof getDashboard> }): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const { activeJobCount, resumeCounts } = dashboard;
  const figures = [
    {
      label: t`Active jobs`,
      count: activeJobCount,
      to: '/jobs?status=active',
      tone: 'accent',
      Icon: BriefcaseBusiness,
    },
    {
      label: t`New resumes`,
      count: resumeCounts.new,
      to: resumesIn('new'),
      tone: 'info',
      Icon: Inbox,
    },
    {
      label: t({ message: 'In progress', context: 'candidates' }),
      count: resumeCounts.inProgress,
      to: resumesIn('screening', 'test', 'interview', 'offer'),
      tone: 'warning',
      Icon: Route,
    },
    {
      label: t`Hired`,
      count: resumeCounts.hired,
      to: resumesIn('hired'),
      tone: 'success',
      Icon: UserRoundCheck,
    },
  ] as const;
  const shown = useCan('resumes.view') ? figures : figures.slice(0, 1);

  return (
    <Grid as="dl" columns={4} css={{ '@phone': { gridTemplateColumns: '1fr 1fr', gap: '$2' } }}>
      {shown.map(({ label, count, to, tone, Icon }) => (
        <Tile key={tone}>
          <Row as="dt" justify="between" align="start">
            <Text size="sm" tone="muted">
              <Link to={to}>{label}</Link>
            </Text>
            <Emblem tone={tone}>
              <Icon />
            </Emblem>
          </Row>
          <Text as="dd" size="xxl" weight="bold" css={{ lineHeight: '$tight' }}>
            {format.number(count)}
          </Text>
        </Tile>
      ))}
    </Grid>
  );
}
