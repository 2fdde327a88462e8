import {
  type DiscountRow,
  listDiscountCodes,
  saveDiscountCode,
} from '@jazb/core/contract/operator-billing';
import { DatePicker, Grid, Switch, TextInput, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Controller } from 'react-hook-form';
import { FormDialog, FormField, revalidate, useOperationForm } from '../../shared';
import { WholeInput } from './number-inputs';

export function DiscountDialog({
  discount,
  onClose,
}: {
  discount?: DiscountRow;
  onClose: () => void;
}): ReactElement {
  const { t } = useLingui();
  const form = useOperationForm({
    schema: saveDiscountCode.input,
    defaultValues: discount ?? { code: '', percent: null, endsOn: null, isActive: true },
    async onSubmit(values, send) {
      await send(saveDiscountCode, values);
      await revalidate(listDiscountCodes);
      toast.success(t`Saved`);
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title={discount ? t`Edit the discount code` : t`New discount code`}
      onClose={onClose}
    >
      <Grid columns={2}>
        <FormField form={form} name="code" label={t`Discount code`} required>
          {(field) => <TextInput {...field} dir="ltr" readOnly={Boolean(discount)} />}
        </FormField>
        <FormField form={form} name="percent" label={t`Discount percentage`} required>
          {(field) => <WholeInput {...field} />}
        </FormField>
        <FormField form={form} name="endsOn" label={t`Last day`} optional>
          {(field) => <DatePicker {...field} />}
        </FormField>
        <FormField form={form} name="maxUses" label={t`Number of uses`} optional>
          {(field) => <WholeInput {...field} placeholder={t`No limit`} />}
        </FormField>
      </Grid>
      <Controller
        control={form.control}
        name="isActive"
        render={({ field }) => <Switch {...field} label={t`Active`} />}
      />
    </FormDialog>
  );
}
