import type { PublisherRow } from '@jazb/core/contract/publishers';
import { Button, Callout, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useCan, useProfile } from '../../../shared';

/** Says what a request will take from the wallet, before it is sent. */
export function FeeNotice({ charging }: { charging: PublisherRow[] }): ReactNode {
  const { t } = useLingui();
  const format = useNumberFormat();
  const { wallet } = useProfile();
  const canPay = useCan('billing.pay');
  const total = charging.reduce((sum, { fee }) => sum + fee, 0);
  if (total === 0) return null;
  const [fee, balance] = [format.tomans(total), format.tomans(wallet)];
  const isShort = wallet < total;
  const charge = (
    <Button asChild size="sm">
      <Link to="/financial/wallet-charge">{t`Wallet charge`}</Link>
    </Button>
  );
  return (
    <Callout
      tone={isShort ? 'warning' : 'info'}
      title={t`Jazb's own board costs ${fee}, once for this job`}
      action={isShort && canPay && charge}
    >
      {t`It is taken from the wallet, which holds ${balance}. It comes back if the ad is rejected, but not if you cancel it once it is shown.`}
    </Callout>
  );
}
