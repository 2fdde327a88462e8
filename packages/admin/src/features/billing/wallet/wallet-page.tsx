import { getMessaging } from '@jazb/core/contract/messages';
import { getCheckout } from '@jazb/core/contract/payments';
import { publishingFee } from '@jazb/core/domain';
import {
  Card,
  CardHeader,
  DescriptionList,
  Grid,
  Heading,
  Skeleton,
  Stack,
  Text,
  useNumberFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Loaded, Page, useCan, useOperation } from '../../../shared';
import { NoBilling } from '../no-billing';
import { ChargeForm } from './charge-form';
import { Statement } from './statement';

interface BalanceProps {
  balance: number;
  partPrice: number;
  isLow: boolean;
}

function Balance({ balance, partPrice, isLow }: BalanceProps): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const parts = format.number(Math.floor(balance / partPrice));
  return (
    <Card as="section" padding="lg">
      <CardHeader title={t`Balance`} />
      <Stack>
        <Stack gap={0}>
          <Text size="xxl" weight="bold" tone={isLow ? 'warning' : 'default'}>
            {format.rials(balance)}
          </Text>
          <Text tone="muted">{t`Enough for ${parts} parts of SMS`}</Text>
        </Stack>
        <DescriptionList
          items={[
            { label: t`One part of an SMS`, value: format.rials(partPrice) },
            { label: t`An ad on Jazb's board`, value: format.rials(publishingFee) },
            { label: t`Email`, value: t`Free` },
          ]}
        />
      </Stack>
    </Card>
  );
}

export function WalletPage(): ReactElement {
  const { t } = useLingui();
  const canPay = useCan('billing.pay');
  const checkout = useOperation(getCheckout, canPay ? {} : null, { fresh: true });
  return (
    <Page title={t`SMS wallet`}>
      <Loaded query={useOperation(getMessaging, {})}>
        {({ wallet }) =>
          wallet ? (
            <>
              <Grid columns={2} align="start">
                <Balance {...wallet} />
                {canPay && (
                  <Card as="section" padding="lg">
                    <CardHeader title={t`Wallet charge`} />
                    <Loaded query={checkout} placeholder={<Skeleton height={320} />}>
                      {(loaded) => <ChargeForm checkout={loaded} />}
                    </Loaded>
                  </Card>
                )}
              </Grid>
              <Heading>{t`Statement`}</Heading>
              <Statement />
            </>
          ) : (
            <NoBilling />
          )
        }
      </Loaded>
    </Page>
  );
}
