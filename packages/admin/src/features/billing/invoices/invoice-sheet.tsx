import { amountInWords } from '@jazb/core';
import type { Party } from '@jazb/core/contract/billing-shapes';
import type { InvoiceDetail } from '@jazb/core/contract/invoices';
import { gatewayTitles, invoiceTypeNames, periodNames } from '@jazb/core/domain';
import {
  Badge,
  Box,
  type DescriptionItem,
  DescriptionList,
  Heading,
  Ltr,
  Stack,
  styled,
  Text,
  theme,
  useFormat,
  useLocale,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { Totals } from '../totals';

// It is light whatever the theme, as it will be on paper.
const Paper = styled('article', {
  border: '1px solid $borderStrong',
  borderRadius: '$lg',
  backgroundColor: '$surface',
  color: '$text',
  '& > section': { padding: '$4', breakInside: 'avoid', '@sm': { paddingInline: '$6' } },
  '& > section + section': { borderBlockStart: '1px solid $border' },
  '@media print': {
    '& > section': { paddingBlock: '$2' },
    // So that it fits one sheet of A4.
    '&& dl': { gridTemplateColumns: 'repeat(3, minmax(0, 1fr))' },
  },
});

function Part({ title, children }: { title?: string; children: ReactNode }): ReactElement {
  return (
    <section>
      <Stack gap={2}>
        {title && <Heading size="md">{title}</Heading>}
        {children}
      </Stack>
    </section>
  );
}

function Facts({ items }: { items: DescriptionItem[] }): ReactElement {
  return (
    <Box css={{ '@phone': { '& dl': { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' } } }}>
      <DescriptionList hideEmpty columns={3} items={items} />
    </Box>
  );
}

function PartyPart({ title, party }: { title: string; party: Party }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const digits = (text: string | null): ReactNode => text && <Ltr>{format.digits(text)}</Ltr>;
  return (
    <Part title={title}>
      <Facts
        items={[
          { label: t`Name`, value: <bdi>{party.name}</bdi> },
          { label: t`National id`, value: digits(party.nationalId) },
          { label: t`Economic code`, value: digits(party.economicCode) },
          { label: t`Address`, value: party.address && <bdi>{party.address}</bdi> },
          { label: t`Postal code`, value: digits(party.postalCode) },
          { label: t`Phone`, value: digits(party.phone) },
        ]}
      />
    </Part>
  );
}

export function InvoiceSheet({ invoice }: { invoice: InvoiceDetail }): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const { type, period, startsOn, endsOn, jobCount, seller } = invoice;
  const { gateway, receipt, card } = invoice.payment;
  const typeName = i18n._(invoiceTypeNames[type]);
  const [words, tomans] = [
    amountInWords(invoice.payable, useLocale()),
    format.tomans(invoice.payable),
  ];
  const jobs = jobCount === null ? t`No limit` : format.number(jobCount);
  return (
    <Paper className={theme.className}>
      <Part>
        <Facts
          items={[
            { label: t`Invoice number`, value: format.digits(invoice.number) },
            { label: t`Date of issue`, value: format.dateTime(invoice.createdAt) },
            { label: t`Status`, value: <Badge tone="success">{t`Paid`}</Badge> },
          ]}
        />
      </Part>
      {seller && <PartyPart title={t`Seller`} party={seller} />}
      <PartyPart title={t`Buyer`} party={invoice.buyer} />
      <Part title={typeName}>
        {period && (
          <Facts
            items={[
              { label: t`Previous plan`, value: <bdi>{invoice.previousPlan}</bdi> },
              { label: t`New plan`, value: <bdi>{invoice.newPlan}</bdi> },
              { label: t`Active jobs at a time`, value: jobs },
              { label: t`Period`, value: i18n._(periodNames[period]) },
              { label: t`Start date`, value: startsOn && format.date(startsOn) },
              { label: t`End date`, value: endsOn && format.date(endsOn) },
            ]}
          />
        )}
        {!period && <Text tone="muted">{t`Credit for SMS and for publishing ads`}</Text>}
      </Part>
      <Part>
        <Totals showsNoDiscount feeLabel={typeName} amounts={invoice} unit="rials" />
        <Text size="sm">
          {period ? t`In words: ${words} rials, which is ${tomans}` : t`In words: ${words} rials`}
        </Text>
      </Part>
      {gateway && (
        <Part>
          <Facts
            items={[
              { label: t`Payment gateway`, value: i18n._(gatewayTitles[gateway]) },
              { label: t`Tracking code`, value: receipt && format.digits(receipt) },
              { label: t`Card number`, value: card && <Ltr>{format.digits(card)}</Ltr> },
            ]}
          />
        </Part>
      )}
    </Paper>
  );
}
