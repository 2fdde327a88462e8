import type { OutputOf } from '@jazb/core/contract/operation';
import { applyRuleTemplate, listRuleTemplates } from '@jazb/core/contract/rules';
import type { Named } from '@jazb/core/contract/shapes';
import { Callout, MultiSelect, toast } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { FormField, revalidate, useOperationForm } from '../../shared';
import { FormDialog, useJobOptions } from '../../shared/catalogue';

interface ApplyDialogProps {
  template: Named;
  onClose: () => void;
}

export function ApplyDialog({ template: { id, name }, onClose }: ApplyDialogProps): ReactElement {
  const { t } = useLingui();
  const jobs = useJobOptions();
  const [unfit, setUnfit] = useState<OutputOf<typeof applyRuleTemplate>['skipped']>([]);
  const form = useOperationForm({
    schema: applyRuleTemplate.input,
    defaultValues: { id, jobIds: [] },
    async onSubmit(values, send) {
      const { appliedCount: count, skipped } = await send(applyRuleTemplate, values);
      if (count > 0)
        toast.success(t`Applied to ${plural(count, { one: '# job', other: '# jobs' })}`);
      await revalidate(listRuleTemplates);
      if (skipped.length === 0) return onClose();
      setUnfit(skipped);
      form.reset({ id, jobIds: skipped.map((job) => job.id) });
    },
  });

  return (
    <FormDialog
      form={form}
      title={t`Apply “${name}”`}
      description={t`Each job gets its own copy, in place of any that it had from this template.`}
      submitLabel={t`Apply to jobs`}
      onClose={onClose}
    >
      <FormField form={form} name="jobIds" label={t`Jobs`} required>
        {(field) => <MultiSelect {...field} value={field.value.map(Number)} options={jobs} />}
      </FormField>
      {unfit.length > 0 && (
        <Callout tone="warning" title={t`It was not applied to these`}>
          {unfit.map((job) => (
            <div key={job.id}>
              <bdi>{job.name}</bdi>: {job.reason}
            </div>
          ))}
        </Callout>
      )}
    </FormDialog>
  );
}
