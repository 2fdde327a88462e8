import { Badge, Row, Stack, Text, TextLink, useFormat } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { type ReactNode, Suspense } from 'react';
import { Link } from 'react-router';
import { useProfile } from '../../shared';
import { PlanUsage } from '../plan-limits';
import { ListCard } from './list-card';

export function PlanCard(): ReactNode {
  const { t } = useLingui();
  const format = useFormat();
  const { plan, remainingDaysOfActivePlan: days, wallet } = useProfile();
  if (!plan || days === null) return null;
  return (
    <ListCard title={t`Plan and wallet`} more={{ to: '/financial/plans', label: t`Subscription` }}>
      <Stack>
        <Row justify="between">
          <Text weight="medium">
            <bdi>{plan.name}</bdi>
          </Text>
          <Badge dot tone={days > 7 ? 'success' : 'warning'}>
            {t`${plural(days, { one: '# day', other: '# days' })} of subscription left`}
          </Badge>
        </Row>
        <Suspense>
          <PlanUsage only={['activeJobCount', 'userCount']} />
        </Suspense>
        <Row
          justify="between"
          css={{ paddingBlockStart: '$3', borderBlockStart: '1px solid $border' }}
        >
          <Text size="sm" tone="muted">{t`SMS wallet`}</Text>
          <TextLink asChild>
            <Link to="/financial/wallet-charge">{format.rials(wallet)}</Link>
          </TextLink>
        </Row>
      </Stack>
    </ListCard>
  );
}
