import { listResumeReaders } from '@jazb/core/contract/notes';
import { createTask, type EmployeeTask, listTasks, updateTask } from '@jazb/core/contract/tasks';
import { taskTypes, translateOptions } from '@jazb/core/domain';
import { DatePicker, Grid, Select, TextArea, TextInput, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FormField, useOperation, useOperationForm, useProfile } from '../../shared';
import { ColleagueSelect, FormDialog } from '../../shared/catalogue';
import { revalidateResumes } from '../../shared/review';

interface TaskDialogProps {
  task?: EmployeeTask;
  resumeId?: number;
  onClose: () => void;
}

export function TaskDialog({
  task,
  resumeId = task?.resume?.id,
  onClose,
}: TaskDialogProps): ReactElement {
  const { t, i18n } = useLingui();
  const { userId } = useProfile().user;
  const readers = useOperation(listResumeReaders, resumeId ? { id: resumeId } : null).data?.data;
  const form = useOperationForm({
    schema: createTask.input,
    defaultValues: {
      resumeId,
      title: task?.title ?? '',
      type: task?.type ?? (resumeId ? 'review' : 'other'),
      deadline: task?.deadline ?? null,
      assigneeId: task?.assignee.id ?? userId,
      note: '',
    },
    async onSubmit(values, send) {
      const saving = task ? send(updateTask, { ...values, id: task.id }) : send(createTask, values);
      toast.success((await saving).message);
      await revalidateResumes(listTasks);
      onClose();
    },
  });

  return (
    <FormDialog form={form} title={task ? t`Edit the task` : t`New task`} onClose={onClose}>
      <FormField form={form} name="title" label={t`Task title`} required>
        {(field) => <TextInput {...field} />}
      </FormField>
      <Grid columns={2} align="start">
        <FormField form={form} name="type" label={t`Task type`} required>
          {(field) => (
            <Select
              {...field}
              value={String(field.value)}
              options={translateOptions<string>(taskTypes, i18n)}
            />
          )}
        </FormField>
        <FormField form={form} name="deadline" label={t`Deadline`}>
          {(field) => <DatePicker {...field} />}
        </FormField>
      </Grid>
      <FormField
        form={form}
        name="assigneeId"
        label={t`Person responsible`}
        hint={resumeId && t`Only colleagues with access to this resume are listed.`}
        required
      >
        {(field) => (
          <ColleagueSelect
            {...field}
            only={({ id }) => !readers || readers.some((reader) => reader.id === id)}
          />
        )}
      </FormField>
      {!task && (
        <FormField form={form} name="note" label={t`Note`}>
          {(field) => <TextArea {...field} rows={2} />}
        </FormField>
      )}
    </FormDialog>
  );
}
