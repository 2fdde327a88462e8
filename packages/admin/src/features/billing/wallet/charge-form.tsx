import { chargeWallet } from '@jazb/core/contract/payments';
import { vatOn } from '@jazb/core/domain';
import { Button, Inline, NumberInput, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router';
import {
  Form,
  FormFailure,
  FormField,
  returnPathOf,
  SubmitButton,
  useIdParam,
  useOperationForm,
} from '../../../shared';
import { type Checkout, CheckoutFields, goToBank, useCheckoutDefaults } from '../checkout';
import { Totals } from '../totals';

const usualAmounts = [2_000_000, 5_000_000, 10_000_000];

export function ChargeForm({ checkout }: { checkout: Checkout }): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const location = useLocation();
  const [wanted] = useIdParam('amount');
  const next = returnPathOf(location, '');
  const form = useOperationForm({
    schema: chargeWallet.input,
    defaultValues: { amount: wanted ?? 5_000_000, ...useCheckoutDefaults(checkout) },
    async onSubmit(values, send) {
      const again = new URLSearchParams({ amount: `${values.amount}`, ...(next && { next }) });
      const retry = `${location.pathname}?${again}`;
      await goToBank(await send(chargeWallet, values), { retry, next });
    },
  });
  const fee = Number(form.watch('amount'));
  const [tax, tomans] = [vatOn(fee), format.tomans(fee)];
  return (
    <Form form={form}>
      <FormField
        form={form}
        name="amount"
        label={t`Amount`}
        hint={fee > 0 && t`That is ${tomans}.`}
        required
      >
        {(field) => <NumberInput {...field} value={fee || null} grouped unit={t`rials`} />}
      </FormField>
      <Inline gap={1}>
        {usualAmounts.map((amount) => (
          <Button
            key={amount}
            size="sm"
            onClick={() => form.setValue('amount', amount, { shouldValidate: true })}
          >
            {format.rials(amount)}
          </Button>
        ))}
      </Inline>
      <CheckoutFields gateways={checkout.gateways} />
      <Totals feeLabel={t`Wallet charge`} amounts={{ fee, tax, payable: fee + tax }} unit="rials" />
      <FormFailure form={form} />
      <SubmitButton form={form} disabled={checkout.gateways.length === 0}>
        {t`Go to the bank`}
      </SubmitButton>
    </Form>
  );
}
