import { listPayments, type PaymentRow } from '@jazb/core/contract/operator-billing';
import {
  gatewayTitles,
  type PaymentFailure,
  type PaymentStatus,
  paymentStatuses,
} from '@jazb/core/domain';
import { Badge, EmptyState, Ltr, SearchInput, Select, type Tone, useFormat } from '@jazb/ui';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Page, usePagedOperation, useSearchParam } from '../../shared';
import { PagedTable, TwoLines } from '../../shared/catalogue';
import { PaidAmount } from '../billing';

const statuses: Record<PaymentStatus, { text: MessageDescriptor; tone: Tone }> = {
  pending: { text: msg`Awaiting the bank`, tone: 'warning' },
  paid: { text: msg`Paid`, tone: 'success' },
  failed: { text: msg`Failed`, tone: 'danger' },
};

const failures: Record<PaymentFailure, MessageDescriptor> = {
  notStarted: msg`The gateway did not start it`,
  unpaid: msg`The buyer did not pay`,
  wrongAmount: msg`The amount differed. Check it in the gateway's panel.`,
  unanswered: msg`The gateway never answered. Check it in the gateway's panel.`,
};

function Outcome({ payment }: { payment: PaymentRow }): ReactElement {
  const { t, i18n } = useLingui();
  const { status, failure, fault, invoiceNumber } = payment;
  const number = useFormat().digits(invoiceNumber ?? '');
  return (
    <TwoLines
      first={<Badge tone={statuses[status].tone}>{i18n._(statuses[status].text)}</Badge>}
      second={
        <>
          {number && t`Invoice ${number}`}
          {failure && i18n._(failures[failure])} {fault && <Ltr>{fault}</Ltr>}
        </>
      }
    />
  );
}

export function PaymentsPage(): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const [q, setQuery] = useSearchParam('q');
  const [wanted, setStatus] = useSearchParam('status');
  const status = paymentStatuses.find((each) => each === wanted);
  return (
    <Page
      title={t`Payments`}
      actions={
        <>
          <SearchInput
            placeholder={t`Name or national id`}
            css={{ width: 240 }}
            value={q}
            onChange={setQuery}
          />
          <Select
            clearable
            aria-label={t`Status`}
            placeholder={t`Any status`}
            css={{ width: 180 }}
            value={status ?? null}
            onChange={setStatus}
            options={paymentStatuses.map((id) => ({ id, text: i18n._(statuses[id].text) }))}
          />
        </>
      }
    >
      <PagedTable
        label={t`Payments`}
        pages={usePagedOperation(listPayments, { q, status })}
        columns={[
          {
            header: t`Company`,
            cell: ({ company, planName }) => (
              <TwoLines first={company.name} second={planName ?? t`Wallet charge`} />
            ),
          },
          {
            header: t`Amount`,
            cell: ({ payable, planName }) => (
              <PaidAmount rials={payable} isForPlan={planName !== null} />
            ),
          },
          { header: t`Status`, cell: (payment) => <Outcome payment={payment} /> },
          {
            header: t`Payment gateway`,
            cell({ gateway, receipt, reference }) {
              const code = receipt ? format.digits(receipt) : reference;
              const name = gateway && i18n._(gatewayTitles[gateway]);
              return gateway && <TwoLines first={name} second={code && <Ltr>{code}</Ltr>} />;
            },
          },
          { header: t`Date`, cell: ({ createdAt }) => format.dateTime(createdAt) },
        ]}
        empty={<EmptyState title={t`No payment was found`} />}
      />
    </Page>
  );
}
