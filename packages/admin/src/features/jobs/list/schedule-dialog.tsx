import { type JobRow, listJobs, setJobStatus } from '@jazb/core/contract/jobs';
import { instant } from '@jazb/core/fields';
import { DateTimePicker } from '@jazb/ui';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import * as z from 'zod/mini';
import { FormField, revalidate, useOperationForm } from '../../../shared';
import { FormDialog } from '../../../shared/catalogue';

const schema = z.object({ deactivateAt: instant(msg`Deactivation time`) });

export function ScheduleDialog({
  job,
  onClose,
}: {
  job: JobRow;
  onClose: () => void;
}): ReactElement {
  const { t } = useLingui();
  const { id, title } = job;
  const [now] = useState(() => new Date().toISOString());
  const form = useOperationForm({
    schema,
    defaultValues: { deactivateAt: job.deactivateAt ?? '' },
    async onSubmit({ deactivateAt }, send) {
      await send(setJobStatus, { id, isActive: true, deactivateAt });
      await revalidate(listJobs);
      onClose();
    },
  });

  return (
    <FormDialog
      form={form}
      size="sm"
      onClose={onClose}
      title={t`Schedule deactivation`}
      description={t`“${title}” stops taking applications at this time. Its resumes stay.`}
    >
      <FormField
        form={form}
        name="deactivateAt"
        label={t`Deactivation time`}
        hint={t`Tehran time`}
        required
      >
        {(field) => (
          <DateTimePicker
            {...field}
            min={now}
            defaultTime="23:59"
            value={field.value || null}
            onChange={(time) => field.onChange(time ?? '')}
          />
        )}
      </FormField>
    </FormDialog>
  );
}
