import { deleteSeekerAccount } from '@jazb/core/contract/seeker-auth';
import { Callout, toast } from '@jazb/ui';
import { FormDialog, useOperationForm } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useLeave } from '../auth';
import { CurrentPasswordField } from './current-password-field';

export function DeleteAccountDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const leave = useLeave();
  const form = useOperationForm({
    schema: deleteSeekerAccount.input,
    defaultValues: { currentPassword: '' },
    async onSubmit(values, send) {
      toast.success((await send(deleteSeekerAccount, values)).message);
      leave();
    },
  });
  return (
    <FormDialog
      danger
      size="sm"
      form={form}
      title={t`Delete your account?`}
      description={t`Your saved resume, its file and your history are removed for good.`}
      submitLabel={t`Delete the account`}
      onClose={onClose}
    >
      <Callout tone="warning">
        {t`Employers keep the resumes that you have sent, and may still contact you. To be no longer considered, withdraw your applications first.`}
      </Callout>
      <CurrentPasswordField />
    </FormDialog>
  );
}
