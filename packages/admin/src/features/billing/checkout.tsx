// What buying a plan and charging the wallet have in common.
import type { OutputOf } from '@jazb/core/contract/operation';
import type { getCheckout } from '@jazb/core/contract/payments';
import { type GatewayName, gatewayTitles } from '@jazb/core/domain';
import { Callout, RadioGroup, TextInput, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { FormField } from '../../shared';
import { rememberWaysBack, type WaysBack } from './ways-back';

export type Checkout = OutputOf<typeof getCheckout>;

interface CheckoutValues {
  nationalId: string;
  gateway?: GatewayName;
}

const leavingMs = 4000;

export function useCheckoutDefaults({ nationalId, gateways }: Checkout): CheckoutValues {
  return { nationalId: useNumberFormat().digits(nationalId ?? ''), gateway: gateways[0] };
}

/** It lingers, so that the button stays busy while the browser leaves. */
export function goToBank(
  { id, url }: { id: number; url: string | null },
  ways: WaysBack,
): Promise<void> {
  rememberWaysBack(id, ways);
  window.location.assign(url ?? `/financial/invoice?paymentId=${id}`);
  return new Promise((resolve) => setTimeout(resolve, leavingMs));
}

export function NoGateway(): ReactElement {
  const { t } = useLingui();
  return (
    <Callout tone="warning">
      {t`Online payment is not set up on this server. Please contact support.`}
    </Callout>
  );
}

export function CheckoutFields({ gateways }: Pick<Checkout, 'gateways'>): ReactElement {
  const { t, i18n } = useLingui();
  const form = useFormContext<CheckoutValues>();
  const options = gateways.map((id) => ({ id, text: i18n._(gatewayTitles[id]) }));
  return (
    <>
      <FormField
        form={form}
        name="nationalId"
        label={t`Company national id`}
        hint={t`It is printed on the invoice.`}
        required
      >
        {(field) => <TextInput {...field} dir="ltr" inputMode="numeric" autoComplete="off" />}
      </FormField>
      {gateways.length > 1 && (
        <FormField form={form} name="gateway" label={t`Payment gateway`}>
          {(field) => <RadioGroup {...field} inline options={options} />}
        </FormField>
      )}
      {gateways.length === 0 && <NoGateway />}
    </>
  );
}
