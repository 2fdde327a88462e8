import { addTaskNote, type EmployeeTask, listTasks } from '@jazb/core/contract/tasks';
import { Row, Stack, Text, TextInput, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Form, FormFailure, FormField, revalidate, SubmitButton, useProfile } from '../../shared';
import { useDraftForm } from '../../shared/review';

export function TaskNotes({ task }: { task: EmployeeTask }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const form = useDraftForm(`task.${useProfile().user.userId}.${task.id}`, {
    schema: addTaskNote.input,
    defaultValues: { id: task.id, text: '' },
    async onSubmit(values, send) {
      await send(addTaskNote, values);
      await revalidate(listTasks);
    },
  });
  return (
    <Stack gap={3} css={{ paddingBlockStart: '$3', borderBlockStart: '1px solid $border' }}>
      {task.notes.map(({ at, authorName: name, text }) => {
        const date = format.dateTime(at);
        return (
          <div key={at}>
            <Text size="xs" tone="faint">{t`${name}, ${date}`}</Text>
            <Text multiline>{text}</Text>
          </div>
        );
      })}
      {task.canWork && (
        <Form form={form} gap={2}>
          <Row align="start">
            <FormField form={form} name="text" label={t`Note`} hideLabel css={{ flex: 1 }}>
              {(field) => <TextInput {...field} placeholder={t`Add a note`} />}
            </FormField>
            <SubmitButton form={form} variant="secondary">{t`Add`}</SubmitButton>
          </Row>
          <FormFailure form={form} />
        </Form>
      )}
    </Stack>
  );
}
