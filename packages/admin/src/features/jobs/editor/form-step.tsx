import { Card, CardHeader, ConfirmDialog, RadioGroup, Select, Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { useController } from 'react-hook-form';
import { FormField } from '../../../shared';
import { optionOf } from '../../../shared/catalogue';
import { FormBuilder, type ResumeForm, WithPreview } from '../../forms';
import { adjustmentsTo, questionsFrom } from './job-values';
import type { StepProps } from './step-props';

export function FormStep({
  form,
  choices: { forms },
  isHidden,
}: StepProps & { isHidden: boolean }): ReactElement {
  const { t } = useLingui();
  const isAdjusted = useController({ control: form.control, name: 'isFormAdjusted' }).field;
  const [formToFollow, setFormToFollow] = useState<number | null>(null);
  const formWith = (formId: number | null): ResumeForm | undefined =>
    forms.find(({ id }) => id === formId);

  function follow(formId: number | null): void {
    const { fields, customFields } = questionsFrom(formWith(formId));
    const change = { shouldDirty: true };
    form.setValue('formId', formId, change);
    form.setValue('fields', fields, change);
    form.setValue('customFields', customFields, change);
    form.clearErrors(['formId', 'fields', 'customFields']);
    isAdjusted.onChange(false);
  }

  function askToFollow(formId: number | null): void {
    const values = form.getValues();
    const { fields, customFields } = adjustmentsTo(formWith(values.formId), values);
    if (values.isFormAdjusted && (fields || customFields)) setFormToFollow(formId);
    else follow(formId);
  }

  return (
    <WithPreview isHidden={isHidden}>
      <Card as="section">
        <CardHeader title={t`What candidates are asked`} />
        <Stack>
          <FormField form={form} name="formId" label={t`Resume form`}>
            {(field) => <Select {...field} options={forms.map(optionOf)} onChange={askToFollow} />}
          </FormField>
          <RadioGroup
            aria-label={t`How the form is used`}
            options={[
              {
                id: 'follow',
                text: t`Use the form as it is`,
                description: t`Later changes to the form reach this job too.`,
              },
              {
                id: 'adjust',
                text: t`Adjust it for this job`,
                description: t`The form itself stays as it is. A section that you change stops following it.`,
              },
            ]}
            value={isAdjusted.value ? 'adjust' : 'follow'}
            onChange={(use) =>
              use === 'adjust' ? isAdjusted.onChange(true) : askToFollow(form.getValues('formId'))
            }
          />
        </Stack>
      </Card>
      {isAdjusted.value && <FormBuilder />}
      <ConfirmDialog
        danger
        open={formToFollow !== null}
        onClose={() => setFormToFollow(null)}
        onConfirm={() => follow(formToFollow)}
        title={t`Discard this job's adjustments?`}
        description={t`The job will ask exactly what the form asks. Answers already given stay.`}
        confirmLabel={t`Discard them`}
      />
    </WithPreview>
  );
}
