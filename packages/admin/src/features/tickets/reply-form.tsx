import type { answerTicket } from '@jazb/core/contract/operator-tickets';
import { type replyToTicket, type Ticket, ticketMessageInput } from '@jazb/core/contract/tickets';
import { Card, Inline, TextArea } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import {
  Form,
  FormFailure,
  FormField,
  SubmitButton,
  useOperationForm,
  useUnsavedChanges,
} from '../../shared';
import { AttachmentsField, useAttachments } from './attachments';

export interface ReplyFormProps {
  ticket: Ticket;
  operation: typeof replyToTicket | typeof answerTicket;
  onSent: () => Promise<unknown>;
}

export function ReplyForm({ ticket, operation, onSent }: ReplyFormProps): ReactElement {
  const { t } = useLingui();
  const attachments = useAttachments();
  const form = useOperationForm({
    schema: ticketMessageInput,
    defaultValues: { text: '' },
    onSubmit: async ({ text }, send) => {
      await send(operation, { id: ticket.id, text }, attachments.upload);
      await onSent();
      attachments.setFiles([]);
      form.resetField('text');
    },
  });
  const { isDirty, isSubmitting } = form.formState;
  useUnsavedChanges({ isDirty: isDirty || attachments.files.length > 0, isSubmitting });

  return (
    <Card>
      <Form form={form} gap={3}>
        <FormField
          form={form}
          name="text"
          label={t`Your reply`}
          hint={ticket.status === 'closed' && t`This ticket is closed. A reply reopens it.`}
        >
          {(field) => <TextArea {...field} rows={4} readOnly={isSubmitting} />}
        </FormField>
        <AttachmentsField attachments={attachments} isSending={isSubmitting} />
        <FormFailure form={form} />
        <Inline justify="end">
          <SubmitButton form={form}>{t`Send the reply`}</SubmitButton>
        </Inline>
      </Form>
    </Card>
  );
}
