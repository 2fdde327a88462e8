import { type JobBinding, toggleJobBinding } from '@jazb/core/contract/job-bindings';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FormDialog, FormField, useOperationForm } from '../../../shared';
import { JobSelect } from '../../../shared/catalogue';
import { revalidateAds } from './revalidate-ads';
import { useToggle } from './use-toggle';

interface ConnectDialogProps {
  ad: Pick<JobBinding, 'id' | 'jobTitle'>;
  onConnected?: () => void;
  onClose: () => void;
}

export function ConnectDialog({ ad, onConnected, onClose }: ConnectDialogProps): ReactElement {
  const { t } = useLingui();
  const toggle = useToggle();
  const form = useOperationForm({
    schema: toggleJobBinding.input,
    defaultValues: { id: ad.id, jobId: null },
    async onSubmit({ jobId }, send) {
      await toggle(ad.id, Number(jobId), send);
      onConnected?.();
      await revalidateAds();
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title={t`Connect the ad to a job`}
      description={<bdi>{ad.jobTitle}</bdi>}
      submitLabel={t`Connect`}
      submitDisabled={!form.watch('jobId')}
      onClose={onClose}
    >
      <FormField
        form={form}
        name="jobId"
        label={t`Job`}
        hint={t`Its applications go there from now on, with those that are waiting.`}
        required
      >
        {(field) => <JobSelect {...field} />}
      </FormField>
    </FormDialog>
  );
}
