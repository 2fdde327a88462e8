import { getJobTest, setJobTest } from '@jazb/core/contract/tests';
import { Select, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { FormField, useOperation, useOperationForm } from '../../shared';
import { editing, FormDialog } from '../../shared/catalogue';
import { useTestOptions } from './use-test-options';

interface JobTestDialogProps {
  jobId: number;
  onClose: () => void;
}

function JobTestForm({
  jobId,
  testId,
  onClose,
}: JobTestDialogProps & { testId: number | null }): ReactElement {
  const { t } = useLingui();
  const options = useTestOptions();
  const form = useOperationForm({
    schema: setJobTest.input,
    defaultValues: { id: jobId, testId },
    async onSubmit(values, send) {
      toast.success((await send(setJobTest, values)).message);
      onClose();
    },
  });
  return (
    <FormDialog
      size="sm"
      form={form}
      title={t`Test after applying`}
      description={t`Everyone who applies is offered it at once, and confirms their mobile number to start.`}
      onClose={onClose}
    >
      <FormField form={form} name="testId" label={t`Test`}>
        {(field) => (
          <Select
            {...field}
            clearable
            placeholder={t`No test`}
            value={Number(field.value) || null}
            options={options}
          />
        )}
      </FormField>
    </FormDialog>
  );
}

export function JobTestDialog(props: JobTestDialogProps): ReactNode {
  const { data } = useOperation(getJobTest, { id: props.jobId }, editing);
  return data && <JobTestForm {...props} testId={data.testId} />;
}
