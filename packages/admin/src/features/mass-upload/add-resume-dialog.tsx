import { addResume } from '@jazb/core/contract/mass-upload';
import { resumeFileRule } from '@jazb/core/validation';
import { Callout, Field, FileInput, Grid, TextInput, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { FormField, useOperationForm } from '../../shared';
import { FormDialog } from '../../shared/catalogue';
import { revalidateResumes } from '../../shared/review';
import { DestinationSelect } from './destination-select';
import { personFields } from './person-fields';
import { usePrefill } from './use-prefill';

export interface AddResumeDialogProps {
  /** A job or the talent pool. Without it, the dialog asks. */
  jobId?: number | null;
  open: boolean;
  onOpenChange: (open: boolean) => void;
  onAdded?: (resumeId: number) => void;
}

function AddResumeForm({ jobId, onOpenChange, onAdded }: AddResumeDialogProps): ReactElement {
  const { t, i18n } = useLingui();
  const form = useOperationForm({
    schema: addResume.input,
    defaultValues: { jobId: jobId ?? null, firstName: '', lastName: '', mobile: '', email: '' },
    async onSubmit(values, send) {
      const { id } = await send(addResume, values, file ? { files: { file: [file] } } : {});
      void revalidateResumes();
      toast.success(t`The resume was added`);
      onOpenChange(false);
      onAdded?.(id);
    },
  });
  const { file, choose, notice } = usePrefill({
    get: (name) => form.getValues(name),
    set: (name, value) =>
      form.setValue(name, value, { shouldDirty: true, shouldValidate: Boolean(value) }),
  });

  return (
    <FormDialog
      form={form}
      title={t`Add a resume`}
      submitLabel={t`Add`}
      onClose={() => onOpenChange(false)}
    >
      {!jobId && (
        <FormField form={form} name="jobId" label={t`Job`} required>
          {(field) => <DestinationSelect {...field} />}
        </FormField>
      )}
      <Field label={t`Resume file`} optional>
        <FileInput
          rule={resumeFileRule}
          hint={t`A PDF or DOCX fills in the fields for you`}
          value={file}
          onChange={choose}
        />
      </Field>
      {notice && <Callout tone="neutral">{notice}</Callout>}
      <Grid columns={2}>
        {personFields.map(({ name, label, type }) => (
          <FormField
            key={name}
            form={form}
            name={name}
            label={i18n._(label)}
            required={name !== 'email'}
          >
            {(field) => <TextInput {...field} type={type} autoComplete="off" />}
          </FormField>
        ))}
      </Grid>
    </FormDialog>
  );
}

export function AddResumeDialog(props: AddResumeDialogProps): ReactNode {
  return props.open && <AddResumeForm {...props} />;
}
