import { listInvoices } from '@jazb/core/contract/invoices';
import { getPayment } from '@jazb/core/contract/payments';
import { getProfile } from '@jazb/core/contract/profile';
import { Button, Callout, Skeleton, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useEffect } from 'react';
import { Link } from 'react-router';
import { Loaded, revalidate, useOperation } from '../../../shared';
import { recallWaysBack } from '../ways-back';

const whilePending = (payment?: { status: string }): number =>
  payment?.status === 'pending' ? 5000 : 0;

/** What a buyer reads on coming back from the bank. */
export function PaymentResult({ id }: { id: number }): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const query = useOperation(getPayment, { id }, { refreshInterval: whilePending });
  const isPaid = query.data?.status === 'paid';
  useEffect(() => {
    if (isPaid) revalidate(getProfile, listInvoices);
  }, [isPaid]);

  const { retry, next } = recallWaysBack(id);
  const link = (to: string, label: string): ReactElement => (
    <Button asChild size="sm">
      <Link to={to}>{label}</Link>
    </Button>
  );
  return (
    <Loaded query={query} placeholder={<Skeleton height={72} />} notFound={null}>
      {({ status, isForPlan, wentToWallet, invoiceId, ...payment }) => {
        if (status === 'pending') {
          return (
            <Callout tone="info" title={t`The bank has not confirmed this payment yet`}>
              {t`If you have paid, do not pay again. We keep asking the bank, even after you close this page.`}
            </Callout>
          );
        }
        if (status === 'failed') {
          const back = retry ?? (isForPlan ? '/financial/plans' : '/financial/wallet-charge');
          return (
            <Callout tone="danger" title={t`The payment failed`} action={link(back, t`Try again`)}>
              {t`If money was taken from your account, it will be returned within 72 hours.`}
            </Callout>
          );
        }
        const receipt = payment.receipt && format.digits(payment.receipt);
        const outcome = isForPlan ? t`Your plan is active.` : t`The wallet has been charged.`;
        return (
          <Callout
            tone={wentToWallet ? 'warning' : 'success'}
            title={t`The payment succeeded`}
            action={
              next
                ? link(next, t`Go on where you left off`)
                : link(`/financial/invoice-detail?invoiceId=${invoiceId}`, t`See the invoice`)
            }
          >
            {wentToWallet
              ? t`Another purchase had already used the credit or discount in this price, so the money is in your wallet instead.`
              : outcome}{' '}
            {receipt && t`Tracking code: ${receipt}`}
          </Callout>
        );
      }}
    </Loaded>
  );
}
