import {
  type CompanyRow,
  creditWallet,
  extendPlan,
  listAllPlans,
  listCompanies,
} from '@jazb/core/contract/operator-billing';
import { Grid, Select, TextArea, toast, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { FormDialog, FormField, revalidate, useOperation, useOperationForm } from '../../shared';
import { optionOf } from '../../shared/catalogue';
import { WholeInput } from './number-inputs';

interface GrantDialogProps {
  company: CompanyRow;
  onClose: () => void;
}

function ReasonField(): ReactElement {
  const { t } = useLingui();
  return (
    <FormField
      form={useFormContext<{ reason: string }>()}
      name="reason"
      label={t`Reason`}
      hint={t`It is logged with your name, and is part of the company's data export.`}
      required
    >
      {(field) => <TextArea {...field} />}
    </FormField>
  );
}

export function ExtendDialog({ company, onClose }: GrantDialogProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const plans = useOperation(listAllPlans, {}).data?.data ?? [company.plan];
  const presentEnd = format.date(company.planEndsOn);
  const form = useOperationForm({
    schema: extendPlan.input,
    defaultValues: { id: company.id, planId: company.plan.id, days: 30, reason: '' },
    async onSubmit(values, send) {
      const endDate = format.date((await send(extendPlan, values)).endsOn);
      await revalidate(listCompanies);
      toast.success(t`Valid until ${endDate}`);
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title={t`Extend the plan`}
      description={<bdi>{company.name}</bdi>}
      onClose={onClose}
    >
      <Grid columns={2}>
        <FormField form={form} name="planId" label={t`Plan`} required>
          {(field) => <Select {...field} options={plans.map(optionOf)} />}
        </FormField>
        <FormField
          form={form}
          name="days"
          label={t`Number of days`}
          hint={
            company.remainingDays === 0
              ? t`From today, since it has ended`
              : t`From its end on ${presentEnd}`
          }
          required
        >
          {(field) => <WholeInput {...field} />}
        </FormField>
      </Grid>
      <ReasonField />
    </FormDialog>
  );
}

export function CreditDialog({ company, onClose }: GrantDialogProps): ReactElement {
  const { t } = useLingui();
  const form = useOperationForm({
    schema: creditWallet.input,
    defaultValues: { id: company.id, amount: null, reason: '' },
    async onSubmit(values, send) {
      await send(creditWallet, values);
      await revalidate(listCompanies);
      toast.success(t`The wallet has been charged.`);
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title={t`Credit the wallet`}
      description={<bdi>{company.name}</bdi>}
      onClose={onClose}
    >
      <FormField
        form={form}
        name="amount"
        label={t`Amount`}
        hint={t`It cannot be taken back.`}
        required
      >
        {(field) => <WholeInput {...field} grouped unit={t`rials`} />}
      </FormField>
      <ReasonField />
    </FormDialog>
  );
}
