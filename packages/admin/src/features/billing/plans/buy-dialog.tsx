import { buyPlan } from '@jazb/core/contract/payments';
import { quotePlan } from '@jazb/core/contract/plans';
import { invoiceTypeNames, type PlanPeriod } from '@jazb/core/domain';
import { Box, Button, Callout, Field, Row, Skeleton, Text, TextInput, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, type ReactNode, useState } from 'react';
import { FormDialog, useOperation, useOperationForm } from '../../../shared';
import { type Checkout, CheckoutFields, goToBank, useCheckoutDefaults } from '../checkout';
import { Totals } from '../totals';
import type { OfferedPlan } from './plan-card';
import { Shortfalls } from './shortfalls';

interface BuyDialogProps {
  plan: OfferedPlan;
  period: PlanPeriod;
  checkout: Checkout;
  onClose: () => void;
  /** The choice of period. */
  children: ReactNode;
}

// Each try of a code is counted, so looking at another tab must not be one.
const once = { fresh: true, revalidateOnFocus: false };

export function BuyDialog({
  plan,
  period,
  checkout,
  onClose,
  children,
}: BuyDialogProps): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const [typed, setTyped] = useState('');
  const [code, setCode] = useState('');
  const order = { planId: plan.id, period };
  const plain = useOperation(quotePlan, order, once);
  const discounted = useOperation(quotePlan, code ? { ...order, discountCode: code } : null, once);
  const quote = discounted.data ?? plain.data;
  const applyCode = (): void => setCode(typed.trim());

  const form = useOperationForm({
    schema: buyPlan.input,
    defaultValues: { ...order, ...useCheckoutDefaults(checkout) },
    async onSubmit(values, send) {
      // The buyer sees a new total before paying it.
      if (typed.trim() !== code) return applyCode();
      const input = { ...values, ...order, discountCode: code, payable: quote?.payable };
      const started = await send(buyPlan, input).catch((error: unknown) => {
        (code ? discounted : plain).mutate();
        throw error;
      });
      await goToBank(started, { retry: location.pathname + location.search });
    },
  });

  const isFree = quote?.payable === 0;
  const from = quote ? format.date(quote.startsOn) : '';
  const to = quote ? format.date(quote.endsOn) : '';
  return (
    <FormDialog
      form={form}
      title={`${i18n._(invoiceTypeNames[plan.type])}: ${plan.name}`}
      submitLabel={isFree ? t`Activate` : t`Go to the bank`}
      submitDisabled={!quote || (!isFree && checkout.gateways.length === 0)}
      onClose={onClose}
    >
      {children}
      {plain.error && <Callout tone="warning">{plain.error.message}</Callout>}
      {!quote && !plain.error && <Skeleton height={150} />}
      {quote && (
        <>
          <Text size="sm" tone="muted">
            {t`From ${from} to ${to}.`} {t`Its limits hold from the moment you pay.`}
          </Text>
          <Totals feeLabel={t`Price of the plan`} amounts={quote} unit="tomans" />
        </>
      )}
      {quote && <Shortfalls limits={plan.limits} />}
      <Field label={t`Discount code`} optional error={!plain.error && discounted.error?.message}>
        <Row>
          <Box grow>
            <TextInput
              dir="ltr"
              autoComplete="off"
              value={typed}
              onChange={(value) => {
                setTyped(value);
                setCode('');
              }}
              onKeyDown={(event) => {
                if (event.key !== 'Enter') return;
                event.preventDefault();
                applyCode();
              }}
            />
          </Box>
          <Button loading={discounted.isLoading} onClick={applyCode}>{t`Apply the code`}</Button>
        </Row>
      </Field>
      <CheckoutFields gateways={checkout.gateways} />
    </FormDialog>
  );
}
