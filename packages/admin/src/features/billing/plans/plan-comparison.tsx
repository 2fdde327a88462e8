import { getCheckout } from '@jazb/core/contract/payments';
import { listPlans } from '@jazb/core/contract/plans';
import { type PlanPeriod, periodNames, planPeriods, vatPercent } from '@jazb/core/domain';
import {
  Card,
  EmptyState,
  Grid,
  Heading,
  Inline,
  SegmentedControl,
  type SegmentedControlProps,
  Skeleton,
  Stack,
  Text,
  useNumberFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Loaded, useCan, useIdParam, useOperation, useSearchParam } from '../../../shared';
import { NoGateway } from '../checkout';
import { BuyDialog } from './buy-dialog';
import { PlanCard } from './plan-card';

export function PlanComparison(): ReactElement {
  const { t, i18n } = useLingui();
  const rate = useNumberFormat().percent(vatPercent);
  const canPay = useCan('billing.pay');
  const [wantedPeriod, setPeriod] = useSearchParam('period');
  const [planId, setPlanId] = useIdParam('planId');
  const period = planPeriods.find((each) => each === wantedPeriod) ?? 'threeMonths';
  const plans = useOperation(listPlans, {});
  const checkout = useOperation(getCheckout, {});
  const chosen = plans.data?.data.find(({ id }) => id === planId);
  const periodChoice: SegmentedControlProps<PlanPeriod> = {
    'aria-label': t`Period`,
    value: period,
    onChange: setPeriod,
    options: planPeriods.map((id) => ({ id, text: i18n._(periodNames[id]) })),
  };

  return (
    <Stack as="section">
      <Inline justify="between">
        <Stack gap={0}>
          <Heading>{t`Plans`}</Heading>
          <Text size="sm" tone="muted">
            {t`${rate} VAT is added. When you change plans, your unused days count towards the price.`}
          </Text>
        </Stack>
        <SegmentedControl {...periodChoice} />
      </Inline>
      {checkout.data?.gateways.length === 0 && <NoGateway />}
      <Loaded query={plans} placeholder={<Skeleton height={480} />}>
        {({ data }) =>
          data.length === 0 ? (
            <Card>
              <EmptyState compact title={t`No plan is on sale. Please contact support.`} />
            </Card>
          ) : (
            <Grid
              as="ul"
              columns={data.length % 3 === 1 && data.length > 1 ? 2 : 3}
              aria-label={t`Plans`}
            >
              {data.map((plan) => (
                <PlanCard
                  key={plan.id}
                  plan={plan}
                  period={period}
                  onChoose={canPay ? () => setPlanId(plan.id) : undefined}
                />
              ))}
            </Grid>
          )
        }
      </Loaded>
      {chosen && canPay && (
        <Loaded query={checkout} placeholder={null}>
          {(loaded) => (
            <BuyDialog
              plan={chosen}
              period={period}
              checkout={loaded}
              onClose={() => setPlanId(null)}
            >
              <SegmentedControl {...periodChoice} fullWidth />
            </BuyDialog>
          )}
        </Loaded>
      )}
    </Stack>
  );
}
