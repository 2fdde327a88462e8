import { createTicket } from '@jazb/core/contract/tickets';
import { ticketDepartments, translateOptions } from '@jazb/core/domain';
import { Grid, Select, TextArea, TextInput, toast, useEmergencyOptions } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { FormDialog, FormField, useOperationForm, useUnsavedChanges } from '../../shared';
import { AttachmentsField, useAttachments } from './attachments';

export function NewTicketDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t, i18n } = useLingui();
  const navigate = useNavigate();
  const attachments = useAttachments();
  const priorities = useEmergencyOptions();
  const departments = translateOptions(ticketDepartments, i18n);
  const form = useOperationForm({
    schema: createTicket.input,
    defaultValues: { subject: '', department: 'technical', priority: 2, text: '' },
    onSubmit: async (values, send) => {
      const { id, message } = await send(createTicket, values, attachments.upload);
      toast.success(message);
      await navigate(`/ticket/detail?ticketId=${id}`);
    },
  });
  useUnsavedChanges(form.formState);

  return (
    <FormDialog
      form={form}
      title={t`New ticket`}
      submitLabel={t`Send the ticket`}
      onClose={onClose}
    >
      <FormField form={form} name="subject" label={t`Subject`}>
        {(field) => <TextInput {...field} />}
      </FormField>
      <Grid columns={2}>
        <FormField form={form} name="department" label={t`Department`}>
          {(field) => <Select<string | number> {...field} options={departments} />}
        </FormField>
        <FormField form={form} name="priority" label={t`Priority`}>
          {(field) => <Select<string | number> {...field} options={priorities} />}
        </FormField>
      </Grid>
      <FormField
        form={form}
        name="text"
        label={t`Message text`}
        hint={t`Support cannot see your resumes. Say what you did, and what happened.`}
      >
        {(field) => <TextArea {...field} rows={5} />}
      </FormField>
      <AttachmentsField attachments={attachments} isSending={form.formState.isSubmitting} />
    </FormDialog>
  );
}
