import type { getDashboard } from '@jazb/core/contract/dashboard';
import type { OutputOf } from '@jazb/core/contract/operation';
import { Card, Grid, Row, softTones, styled, Text, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { BriefcaseBusiness, Inbox, Route, UserRoundCheck } from 'lucide-react';
import type { ReactElement } from 'react';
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

export function Figures({ dashboard }: { dashboard: OutputOf<typeof getDashboard> }): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const { activeJobCount, resumeCounts } = dashboard;
  const figures = [
    { label: t`Active jobs`, count: activeJobCount, tone: 'accent', Icon: BriefcaseBusiness },
    { label: t`New resumes`, count: resumeCounts.new, tone: 'info', Icon: Inbox },
    {
      label: t({ message: 'In progress', context: 'candidates' }),
      count: resumeCounts.inProgress,
      tone: 'warning',
      Icon: Route,
    },
    { label: t`Hired`, count: resumeCounts.hired, tone: 'success', Icon: UserRoundCheck },
  ] as const;
  const shown = useCan('resumes.view') ? figures : figures.slice(0, 1);

  return (
    <Grid as="dl" columns={4} css={{ '@phone': { gridTemplateColumns: '1fr 1fr', gap: '$2' } }}>
      {shown.map(({ label, count, tone, Icon }) => (
        <Card
          key={tone}
          css={{ display: 'grid', alignContent: 'space-between', '@phone': { padding: '$3' } }}
        >
          <Row as="dt" justify="between" align="start">
            <Text size="sm" tone="muted">
              {label}
            </Text>
            <Emblem tone={tone}>
              <Icon />
            </Emblem>
          </Row>
          <Text as="dd" size="xxl" weight="bold" css={{ lineHeight: '$tight' }}>
            {format.number(count)}
          </Text>
        </Card>
      ))}
    </Grid>
  );
}
