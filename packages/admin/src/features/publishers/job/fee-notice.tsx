import type { PublisherRow } from '@jazb/core/contract/publishers';
import { paymentBounds } from '@jazb/core/domain';
import { Button, Callout, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useCan, useProfile } from '../../../shared';

interface FeeNoticeProps {
  charging: PublisherRow[];
  /** Where to go on once the wallet is charged. */
  returnTo: string;
}

/** Says what a request will take from the wallet, before it is sent. */
export function FeeNotice({ charging, returnTo }: FeeNoticeProps): ReactNode {
  const { t } = useLingui();
  const format = useNumberFormat();
  const { wallet } = useProfile();
  const canPay = useCan('billing.pay');
  const total = charging.reduce((sum, { fee }) => sum + fee, 0);
  if (total === 0) return null;
  const [fee, balance] = [format.tomans(total), format.tomans(wallet)];
  const isShort = wallet < total;
  const amount = Math.max(total - wallet, paymentBounds.min);
  const shortfall = format.tomans(total - wallet);
  const order = new URLSearchParams({ amount: `${amount}`, next: returnTo });
  const charge = (
    <Button asChild size="sm">
      <Link to={`/financial/wallet-charge?${order}`}>{t`Wallet charge`}</Link>
    </Button>
  );
  return (
    <Callout
      tone={isShort ? 'warning' : 'info'}
      title={t`Jazb's own board costs ${fee}, once for this job`}
      action={isShort && canPay && charge}
    >
      {t`It is taken from the wallet, which holds ${balance}. It comes back if the ad is rejected, but not if you cancel it once it is shown.`}{' '}
      {isShort && <strong>{t`The wallet is ${shortfall} short.`}</strong>}
    </Callout>
  );
}
