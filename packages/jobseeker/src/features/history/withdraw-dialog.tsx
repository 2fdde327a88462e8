import { ConfirmDialog, Field, TextArea, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';

interface WithdrawDialogProps {
  company: string;
  job: string;
  /** It should read the status again either way: a refusal means that it has changed too. */
  onWithdraw: (reason: string) => Promise<{ message: string }>;
  onClose: () => void;
}

export function WithdrawDialog({
  company,
  job,
  onWithdraw,
  onClose,
}: WithdrawDialogProps): ReactElement {
  const { t } = useLingui();
  const [reason, setReason] = useState('');
  return (
    <ConfirmDialog
      open
      danger
      title={t`Withdraw your application?`}
      description={t`${company} will stop considering you for “${job}”, and you cannot apply to it again.`}
      confirmLabel={t`Yes, withdraw`}
      cancelLabel={t`No, keep it`}
      onConfirm={async () => {
        toast.success((await onWithdraw(reason)).message);
      }}
      onClose={onClose}
    >
      <Field label={t`Reason`} hint={t`Optional. The company sees it.`}>
        <TextArea value={reason} onChange={setReason} maxLength={500} />
      </Field>
    </ConfirmDialog>
  );
}
