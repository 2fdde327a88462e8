import type { OutputOf } from '@jazb/core/contract/operation';
import type { listPlans } from '@jazb/core/contract/plans';
import {
  type CountedLimit,
  countedLimits,
  type PlanFeature,
  type PlanPeriod,
  planFeatures,
} from '@jazb/core/domain';
import { Badge, Button, Card, Heading, Inline, Row, Stack, Text, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Check, Minus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export type OfferedPlan = OutputOf<typeof listPlans>['data'][number];

interface PlanCardProps {
  plan: OfferedPlan;
  period: PlanPeriod;
  /** Absent for a member who may not pay. */
  onChoose?: () => void;
}

function Limits({ limits }: Pick<OfferedPlan, 'limits'>): ReactElement {
  const { t, i18n } = useLingui();
  const format = useNumberFormat();
  function shown(value: number | boolean | null): ReactNode {
    if (value === null) return t`No limit`;
    if (!value) return <Minus size={16} role="img" aria-label={t`Not included`} />;
    if (value !== true) return format.number(value);
    return <Check size={16} role="img" aria-label={t`Included`} />;
  }
  return (
    <Stack as="dl" gap={2} css={{ paddingBlockStart: '$4', borderBlockStart: '1px solid $border' }}>
      {Object.entries({ ...countedLimits, ...planFeatures }).map(([key, label]) => {
        const value = limits[key as CountedLimit | PlanFeature];
        return (
          <Row key={key} justify="between">
            <Text as="dt" size="sm" tone="muted">
              {i18n._(label)}
            </Text>
            <Text
              as="dd"
              size="sm"
              weight="medium"
              tone={value === true ? 'success' : 'default'}
              css={{ display: 'flex', flex: 'none', margin: 0 }}
            >
              {shown(value)}
            </Text>
          </Row>
        );
      })}
    </Stack>
  );
}

export function PlanCard({ plan, period, onChoose }: PlanCardProps): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const { name, type, threeMonthPrice, oneYearPrice } = plan;
  const [isHeld, isYearly] = [type === 'renewal', period === 'oneYear'];
  const savedPercent = Math.round(100 - (oneYearPrice * 25) / threeMonthPrice);
  const saving = format.percent(savedPercent);
  const actions: Record<string, string> = {
    renewal: t`Renew`,
    upgrade: t`Upgrade to ${name}`,
    downgrade: t`Change to ${name}`,
  };
  return (
    <Card as="li" padding="lg" css={isHeld ? { borderColor: '$accent' } : undefined}>
      <Stack>
        <Row justify="between">
          <Heading as="h3">
            <bdi>{name}</bdi>
          </Heading>
          {isHeld && <Badge tone="accent">{t`Your plan`}</Badge>}
        </Row>
        <Stack gap={0}>
          <Text size="xxl" weight="bold">
            {format.tomans(isYearly ? oneYearPrice : threeMonthPrice)}
          </Text>
          <Inline>
            <Text size="sm" tone="muted">
              {isYearly ? t`For one year` : t`For three months`}
            </Text>
            {isYearly && savedPercent > 0 && (
              <Text size="sm" tone="success">{t`${saving} less than by the quarter`}</Text>
            )}
          </Inline>
        </Stack>
        {onChoose && (
          <Button variant={type === 'downgrade' ? undefined : 'primary'} onClick={onChoose}>
            {actions[type] ?? t`Buy ${name}`}
          </Button>
        )}
        <Limits limits={plan.limits} />
      </Stack>
    </Card>
  );
}
