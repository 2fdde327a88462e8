import {
  listSentApplications,
  type SentApplication,
  withdrawSentApplication,
} from '@jazb/core/contract/seeker-applications';
import { ConfirmDialog, Field, TextArea, toast } from '@jazb/ui';
import { read, revalidate } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';

interface WithdrawDialogProps {
  application: SentApplication;
  onClose: () => void;
}

export function WithdrawDialog({ application, onClose }: WithdrawDialogProps): ReactElement {
  const { t } = useLingui();
  const [reason, setReason] = useState('');
  const [job, company] = [application.job.title, application.company.name];

  async function withdraw(): Promise<void> {
    try {
      toast.success((await read(withdrawSentApplication, { id: application.id, reason })).message);
    } finally {
      // A refusal means that its status has changed too.
      await revalidate(listSentApplications);
    }
  }

  return (
    <ConfirmDialog
      open
      danger
      title={t`Withdraw your application?`}
      description={t`${company} will stop considering you for “${job}”, and you cannot apply to it again.`}
      confirmLabel={t`Yes, withdraw`}
      cancelLabel={t`No, keep it`}
      onConfirm={withdraw}
      onClose={onClose}
    >
      <Field label={t`Reason`} hint={t`Optional. The company sees it.`}>
        <TextArea value={reason} onChange={setReason} maxLength={500} />
      </Field>
    </ConfirmDialog>
  );
}
