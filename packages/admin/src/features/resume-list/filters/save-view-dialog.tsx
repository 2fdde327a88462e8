import { listSavedViews, saveView } from '@jazb/core/contract/saved-views';
import { Checkbox, TextInput, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FormField, revalidate, useOperationForm } from '../../../shared';
import { FormDialog } from '../../../shared/catalogue';
import type { Filters } from './use-filters';

interface SaveViewDialogProps {
  filters: Filters;
  /** The job whose board is open. */
  jobId?: number;
  onClose: () => void;
}

export function SaveViewDialog({ filters, jobId, onClose }: SaveViewDialogProps): ReactElement {
  const { t } = useLingui();
  const form = useOperationForm({
    schema: saveView.input,
    defaultValues: { name: '', query: filters.query, jobId, isShared: false },
    async onSubmit(values, send) {
      toast.success((await send(saveView, values)).message);
      await revalidate(listSavedViews);
      onClose();
    },
  });
  const suitsAnyJob = !filters.filter.stepId && !filters.filter.answers;

  return (
    <FormDialog
      size="sm"
      form={form}
      title={t`Save this view`}
      description={t`It keeps the search, the filters and the order.`}
      onClose={onClose}
    >
      <FormField
        form={form}
        name="name"
        label={t`View name`}
        hint={t`It replaces your view of the same name.`}
        required
      >
        {(field) => <TextInput {...field} maxLength={60} />}
      </FormField>
      <Checkbox
        label={t`Share it with colleagues`}
        value={form.watch('isShared') === true}
        onChange={(isShared) => form.setValue('isShared', isShared)}
      />
      {jobId && suitsAnyJob && (
        <Checkbox
          label={t`Offer it in every job`}
          value={!form.watch('jobId')}
          onChange={(isForAll) => form.setValue('jobId', isForAll ? null : jobId)}
        />
      )}
    </FormDialog>
  );
}
