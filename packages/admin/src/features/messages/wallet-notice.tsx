import { getMessaging } from '@jazb/core/contract/messages';
import { Button, Callout, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useCan, useOperation } from '../../shared';

export function WalletBalance(): ReactNode {
  const { t } = useLingui();
  const format = useFormat();
  const wallet = useOperation(getMessaging, {}).data?.wallet;
  if (!wallet) return null;
  const [balance, price] = [format.rials(wallet.balance), format.rials(wallet.partPrice)];
  return t`The SMS wallet holds ${balance}. Each part of an SMS costs ${price}, and email is free.`;
}

export function LowWalletWarning(): ReactNode {
  const { t } = useLingui();
  const format = useFormat();
  const { data } = useOperation(getMessaging, {});
  const canPay = useCan('billing.pay');
  if (!data?.hasSms || !data.wallet?.isLow) return null;
  const balance = format.rials(data.wallet.balance);
  const isEmpty = data.wallet.balance < data.wallet.partPrice;
  const charge = (
    <Button asChild size="sm">
      <Link to="/financial/wallet-charge">{t`Wallet charge`}</Link>
    </Button>
  );
  return (
    <Callout
      tone="warning"
      title={isEmpty ? t`The SMS wallet is empty` : t`The SMS wallet holds only ${balance}`}
      action={canPay && charge}
    >
      {isEmpty
        ? t`Until it is charged, automatic messages go by email where there is an address.`
        : t`Once it is empty, automatic messages go by email where there is an address.`}
    </Callout>
  );
}

/** Says what stands in the way of sending, if anything does. */
export function WalletNotice(): ReactNode {
  const { t } = useLingui();
  const { data } = useOperation(getMessaging, {});
  if (!data) return null;
  return (
    <>
      {!data.hasSms && <Callout tone="warning">{t`SMS is not set up on this server.`}</Callout>}
      {!data.hasEmail && <Callout tone="warning">{t`Email is not set up on this server.`}</Callout>}
      <LowWalletWarning />
    </>
  );
}
