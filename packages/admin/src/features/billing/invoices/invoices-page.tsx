import { listInvoices } from '@jazb/core/contract/invoices';
import { invoiceTypeNames, periodNames } from '@jazb/core/domain';
import { Button, EmptyState, TextLink, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Page, useIdParam, usePagedOperation } from '../../../shared';
import { PagedTable, TwoLines } from '../../../shared/catalogue';
import { PaidAmount } from '../paid-amount';
import { PaymentResult } from './payment-result';

export function InvoicesPage(): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const [paymentId] = useIdParam('paymentId');
  return (
    <Page title={t`Invoices`} description={t`Each payment has one, ready to print.`}>
      {paymentId && <PaymentResult id={paymentId} />}
      <PagedTable
        label={t`Invoices`}
        pages={usePagedOperation(listInvoices, {})}
        columns={[
          {
            header: t`Type`,
            cell: ({ id, type, newPlan, period }) => (
              <TwoLines
                first={
                  <TextLink asChild>
                    <Link to={`/financial/invoice-detail?invoiceId=${id}`}>
                      {i18n._(invoiceTypeNames[type])}
                    </Link>
                  </TextLink>
                }
                second={period && `${newPlan} · ${i18n._(periodNames[period])}`}
              />
            ),
          },
          { header: t`Invoice number`, cell: ({ number }) => format.digits(number) },
          { header: t`Date of issue`, cell: ({ createdAt }) => format.date(createdAt) },
          { header: t`End date`, cell: ({ endsOn }) => endsOn && format.date(endsOn) },
          {
            header: t`Payable amount`,
            cell: ({ payable, type }) => (
              <PaidAmount rials={payable} isForPlan={type !== 'wallet'} />
            ),
          },
        ]}
        empty={
          <EmptyState
            icon={<ReceiptText />}
            title={t`No invoices yet`}
            description={t`One is issued when you buy a plan or charge the wallet.`}
            action={
              <Button asChild>
                <Link to="/financial/plans">{t`See the plans`}</Link>
              </Button>
            }
          />
        }
      />
    </Page>
  );
}
