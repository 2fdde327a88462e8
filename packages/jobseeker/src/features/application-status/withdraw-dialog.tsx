import { getApplicationStatus, withdrawApplication } from '@jazb/core/contract/application-status';
import { TextArea, toast } from '@jazb/ui';
import { FormDialog, FormField, revalidate, useOperationForm } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';

interface WithdrawDialogProps {
  token: string;
  onClose: () => void;
}

export function WithdrawDialog({ token, onClose }: WithdrawDialogProps): ReactElement {
  const { t } = useLingui();
  const form = useOperationForm({
    schema: withdrawApplication.input,
    defaultValues: { token, reason: '' },
    async onSubmit(values, send) {
      toast.success((await send(withdrawApplication, values)).message);
      await revalidate(getApplicationStatus);
      onClose();
    },
  });
  return (
    <FormDialog
      danger
      size="sm"
      form={form}
      title={t`Withdraw your application?`}
      description={t`The company will stop considering you for this job. You cannot undo this here.`}
      submitLabel={t`Yes, withdraw`}
      cancelLabel={t`No, keep it`}
      onClose={onClose}
    >
      <FormField
        form={form}
        name="reason"
        label={t`Reason`}
        hint={t`Optional. The company sees it.`}
      >
        {(field) => <TextArea {...field} value={field.value ?? ''} maxLength={500} />}
      </FormField>
    </FormDialog>
  );
}
