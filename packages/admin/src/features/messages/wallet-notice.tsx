import { getMessaging } from '@jazb/core/contract/messages';
import { Callout, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { useOperation } from '../../shared';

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
  if (!data?.hasSms || !data.wallet?.isLow) return null;
  const balance = format.rials(data.wallet.balance);
  return (
    <Callout tone="warning" title={t`The SMS wallet holds only ${balance}`}>
      {t`Once it is empty, automatic messages go by email where there is an address.`}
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
