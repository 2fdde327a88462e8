import { deleteForm, listForms } from '@jazb/core/contract/forms';
import { recordId } from '@jazb/core/fields';
import { DeleteDialog, Select } from '@jazb/ui';
import { msg, plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import * as z from 'zod/mini';
import { call, FormField, revalidate, useOperation, useOperationForm } from '../../shared';
import { type EntryDialogProps, FormDialog } from '../../shared/catalogue';
import type { ResumeForm } from './resume-form';

type DeleteFormProps = Required<EntryDialogProps<ResumeForm>>;

const schema = z.object({ replacementId: recordId('form', msg`Replacement form`) });

function ReplaceDialog({
  entry,
  others,
  onClose,
}: DeleteFormProps & { others: ResumeForm[] }): ReactElement {
  const { t } = useLingui();
  const { id, name, jobCount, isDefault } = entry;
  const form = useOperationForm({
    schema,
    defaultValues: { replacementId: null },
    async onSubmit({ replacementId }, send) {
      await send(deleteForm, { id, replacementId });
      await revalidate(listForms);
      onClose();
    },
  });
  const reasons = [
    jobCount > 0 &&
      t`${plural(jobCount, { one: '# job uses this form.', other: '# jobs use this form.' })}`,
    isDefault && t`It is the default form.`,
    t`Choose the form that takes its place. Answers already given do not change.`,
  ];

  return (
    <FormDialog
      danger
      size="sm"
      form={form}
      onClose={onClose}
      title={t`Replace and delete “${name}”?`}
      description={reasons.filter(Boolean).join(' ')}
      submitLabel={t`Replace and delete`}
    >
      <FormField form={form} name="replacementId" label={t`Replacement form`} required>
        {(field) => (
          <Select {...field} options={others.map((each) => ({ id: each.id, text: each.name }))} />
        )}
      </FormField>
    </FormDialog>
  );
}

export function DeleteFormDialog({ entry, onClose }: DeleteFormProps): ReactElement {
  const forms = useOperation(listForms, {}).data?.data ?? [];
  // A job may have taken the form up since the list was fetched.
  const form = forms.find(({ id }) => id === entry.id) ?? entry;

  if (form.isDefault || form.jobCount > 0) {
    const others = forms.filter((each) => each !== form);
    return <ReplaceDialog entry={form} others={others} onClose={onClose} />;
  }
  return (
    <DeleteDialog
      open
      name={form.name}
      onClose={onClose}
      onConfirm={() =>
        call(deleteForm, { id: form.id }, { quiet: true }).finally(() => revalidate(listForms))
      }
    />
  );
}
