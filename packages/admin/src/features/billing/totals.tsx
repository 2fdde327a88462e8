import type { Amounts } from '@jazb/core/contract/billing-shapes';
import { vatPercent } from '@jazb/core/domain';
import { Ltr, Row, Stack, Text, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';

interface TotalsProps {
  feeLabel: string;
  amounts: Pick<Amounts, 'fee' | 'tax' | 'payable'> & Partial<Amounts>;
  unit: 'rials' | 'tomans';
  /** An invoice states the discount even when there is none. */
  showsNoDiscount?: boolean;
}

function Line({ label, children }: { label: ReactNode; children: ReactNode }): ReactElement {
  return (
    <Row justify="between" align="baseline" gap={4}>
      <Text as="dt" tone="muted">
        {label}
      </Text>
      <Text as="dd" css={{ flex: 'none', margin: 0 }}>
        {children}
      </Text>
    </Row>
  );
}

const lastLine = {
  '& > :last-child': { paddingBlockStart: '$2', borderBlockStart: '1px solid $border' },
};

export function Totals({ feeLabel, amounts, unit, showsNoDiscount }: TotalsProps): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const money = format[unit];
  const { fee, discount = 0, discountCode, credit = 0, tax, payable } = amounts;
  const rate = format.percent(vatPercent);
  const less = (rials: number): ReactNode =>
    rials > 0 ? <Text tone="success">{money(-rials)}</Text> : money(0);
  return (
    <Stack as="dl" gap={2} css={lastLine}>
      <Line label={feeLabel}>{money(fee)}</Line>
      {(discount > 0 || showsNoDiscount) && (
        <Line
          label={
            <>
              {t`Discount`} {discountCode && <Ltr>({discountCode})</Ltr>}
            </>
          }
        >
          {less(discount)}
        </Line>
      )}
      {credit > 0 && <Line label={t`Unused days of the previous plan`}>{less(credit)}</Line>}
      <Line label={t`VAT (${rate})`}>{money(tax)}</Line>
      <Line label={<Text tone="default" weight="bold">{t`Payable amount`}</Text>}>
        <Text size="lg" weight="bold">
          {money(payable)}
        </Text>
      </Line>
    </Stack>
  );
}
