import { listStatement, type StatementLine } from '@jazb/core/contract/wallet';
import type { WalletEntryKind } from '@jazb/core/domain';
import { EmptyState, Text, TextLink, useFormat } from '@jazb/ui';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { usePagedOperation } from '../../../shared';
import { PagedTable, TwoLines } from '../../../shared/catalogue';

const kindNames: Record<WalletEntryKind, MessageDescriptor> = {
  gift: msg`Starting credit`,
  charge: msg`Wallet charge`,
  grant: msg`Credit from support`,
  reserve: msg`SMS`,
  refund: msg`Refund for unsent SMS`,
  fee: msg`An ad on Jazb's board`,
  feeRefund: msg`Refund of a publishing fee`,
};

export function Statement(): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();

  function detailOf({ kind, invoiceId, jobTitle, ...line }: StatementLine): ReactNode {
    if (invoiceId) {
      return (
        <TextLink asChild>
          <Link to={`/financial/invoice-detail?invoiceId=${invoiceId}`}>{t`See the invoice`}</Link>
        </TextLink>
      );
    }
    if (kind !== 'reserve') return jobTitle;
    const [sent, refunded] = [format.number(line.sentCount), format.number(line.refundedCount)];
    return line.refundedCount > 0 ? t`${sent} sent, ${refunded} refunded` : t`${sent} sent`;
  }

  return (
    <PagedTable
      label={t`Statement`}
      pages={usePagedOperation(listStatement, {})}
      columns={[
        {
          header: t`Description`,
          cell: (line) => <TwoLines first={i18n._(kindNames[line.kind])} second={detailOf(line)} />,
        },
        { header: t`Date`, cell: ({ createdAt }) => format.dateTime(createdAt) },
        {
          header: t`Amount`,
          cell: ({ amount }) => (
            <Text tone={amount > 0 ? 'success' : 'default'}>
              {/* The mark keeps the sign on the left of the digits, where a minus is put too. */}
              {amount > 0 && '\u200e+'}
              {format.rials(amount)}
            </Text>
          ),
        },
        { header: t`Balance`, cell: ({ balance }) => format.rials(balance) },
      ]}
      empty={<EmptyState compact title={t`Nothing has been recorded yet`} />}
    />
  );
}
