import type { Party } from '@jazb/core/contract/billing-shapes';
import { getBillingSettings, setSeller, setSmsPrice } from '@jazb/core/contract/operator-billing';
import { gatewayTitles } from '@jazb/core/domain';
import {
  Badge,
  Callout,
  Card,
  CardHeader,
  Grid,
  Row,
  TextInput,
  toast,
  useNumberFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import {
  Form,
  FormFailure,
  FormField,
  Loaded,
  Page,
  SubmitButton,
  useOperation,
  useOperationForm,
  useUnsavedChanges,
} from '../../shared';
import { WholeInput } from './number-inputs';

function SellerForm({ seller }: { seller: Party | null }): ReactElement {
  const { t } = useLingui();
  const { digits } = useNumberFormat();
  const form = useOperationForm({
    schema: setSeller.input,
    defaultValues: {
      name: seller?.name ?? '',
      address: seller?.address ?? '',
      nationalId: digits(seller?.nationalId ?? ''),
      economicCode: digits(seller?.economicCode ?? ''),
      postalCode: digits(seller?.postalCode ?? ''),
      phone: digits(seller?.phone ?? ''),
    },
    async onSubmit(values, send) {
      await send(setSeller, values);
      form.reset(values);
      toast.success(t`Saved`);
    },
  });
  useUnsavedChanges(form.formState);
  const numbers = [
    ['nationalId', t`National id`],
    ['economicCode', t`Economic code`],
    ['postalCode', t`Postal code`],
    ['phone', t`Phone`],
  ] as const;
  return (
    <Form form={form}>
      <FormField form={form} name="name" label={t`Legal name`} required>
        {(field) => <TextInput {...field} />}
      </FormField>
      <FormField form={form} name="address" label={t`Address`} required>
        {(field) => <TextInput {...field} />}
      </FormField>
      <Grid columns={2}>
        {numbers.map(([name, label]) => (
          <FormField
            key={name}
            form={form}
            name={name}
            label={label}
            required={name === 'nationalId'}
          >
            {(field) => <TextInput {...field} dir="ltr" inputMode="numeric" />}
          </FormField>
        ))}
      </Grid>
      <FormFailure form={form} />
      <Row justify="end">
        <SubmitButton form={form}>{t`Save`}</SubmitButton>
      </Row>
    </Form>
  );
}

function SmsPriceForm({ smsPartPrice }: { smsPartPrice: number }): ReactElement {
  const { t } = useLingui();
  const form = useOperationForm({
    schema: setSmsPrice.input,
    defaultValues: { smsPartPrice },
    async onSubmit(values, send) {
      await send(setSmsPrice, values);
      form.reset({ smsPartPrice: (await send(getBillingSettings, {})).smsPartPrice });
      toast.success(t`Saved`);
    },
  });
  return (
    <Form form={form}>
      <FormField
        form={form}
        name="smsPartPrice"
        label={t`One part of an SMS`}
        hint={t`Leave it empty to use the server's setting.`}
      >
        {(field) => <WholeInput {...field} grouped unit={t`rials`} />}
      </FormField>
      <FormFailure form={form} />
      <Row justify="end">
        <SubmitButton form={form}>{t`Save`}</SubmitButton>
      </Row>
    </Form>
  );
}

export function BillingSettingsPage(): ReactElement {
  const { t, i18n } = useLingui();
  return (
    <Page layout="narrow" title={t`Billing settings`}>
      <Loaded query={useOperation(getBillingSettings, {}, { fresh: true })}>
        {({ seller, smsPartPrice, gateways }) => (
          <>
            {gateways.length === 0 && (
              <Callout tone="warning">{t`No payment gateway is set up, so nobody can pay.`}</Callout>
            )}
            <Card as="section" padding="lg">
              <CardHeader
                title={t`Seller`}
                description={t`Invoices from now on carry these details.`}
              />
              <SellerForm seller={seller} />
            </Card>
            <Card as="section" padding="lg">
              <CardHeader title={t`Price of SMS`} />
              <SmsPriceForm smsPartPrice={smsPartPrice} />
            </Card>
            <Card as="section" padding="lg">
              <CardHeader
                title={t`Payment gateway`}
                description={t`Zarinpal and Zibal are set up in the server's settings.`}
                actions={gateways.map((name) => (
                  <Badge key={name} tone={name === 'sandbox' ? 'warning' : 'success'}>
                    {i18n._(gatewayTitles[name])}
                  </Badge>
                ))}
              />
            </Card>
          </>
        )}
      </Loaded>
    </Page>
  );
}
