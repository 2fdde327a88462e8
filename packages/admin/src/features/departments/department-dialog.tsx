import {
  createDepartment,
  listDepartments,
  updateDepartment,
} from '@jazb/core/contract/departments';
import { listColleagues } from '@jazb/core/contract/members';
import { Callout, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { FormField } from '../../shared';
import {
  ColleagueSelect,
  type Department,
  type EntryDialogProps,
  FormDialog,
  useCatalogueForm,
  useChoices,
} from '../../shared/catalogue';

interface DepartmentDialogProps extends EntryDialogProps<Department> {
  onSaved?: (id: number) => void;
}

export function DepartmentDialog({ entry, onClose, onSaved }: DepartmentDialogProps): ReactElement {
  const { t } = useLingui();
  const form = useCatalogueForm({
    list: listDepartments,
    create: createDepartment,
    update: updateDepartment,
    id: entry?.id,
    defaultValues: { name: entry?.name ?? '', headId: entry?.head?.id ?? null },
    onSaved(id) {
      onSaved?.(id);
      onClose();
    },
  });
  const headId = Number(useWatch({ control: form.control, name: 'headId' }));
  const head = useChoices(listColleagues).choices.find(({ id }) => id === headId);
  return (
    <FormDialog
      size="sm"
      form={form}
      title={entry ? t`Edit the department` : t`New department`}
      onClose={onClose}
    >
      <FormField form={form} name="name" label={t`Department name`} required>
        {(field) => <TextInput {...field} />}
      </FormField>
      <FormField form={form} name="headId" label={t`Department head`}>
        {(field) => <ColleagueSelect {...field} clearable />}
      </FormField>
      {head && !head.canReviewRequests && (
        <Callout tone="warning">{t`Their role does not allow reviewing recruitment requests, so approvals will skip them and go to the step's other approvers.`}</Callout>
      )}
    </FormDialog>
  );
}
