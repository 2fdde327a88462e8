import { getMessaging, setReplyAddress } from '@jazb/core/contract/messages';
import { Button, Inline, Ltr, Text, TextInput, toast } from '@jazb/ui';
import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, type ReactNode, useState } from 'react';
import { FormField, revalidate, useOperation, useOperationForm } from '../../shared';
import { FormDialog } from '../../shared/catalogue';

interface ReplyDialogProps {
  replyTo: string | null;
  onClose: () => void;
}

function ReplyDialog({ replyTo, onClose }: ReplyDialogProps): ReactElement {
  const { t } = useLingui();
  const form = useOperationForm({
    schema: setReplyAddress.input,
    defaultValues: { replyTo: replyTo ?? '' },
    async onSubmit(values, send) {
      toast.success((await send(setReplyAddress, values)).message);
      await revalidate(getMessaging);
      onClose();
    },
  });
  return (
    <FormDialog size="sm" form={form} title={t`Address for replies`} onClose={onClose}>
      <FormField
        form={form}
        name="replyTo"
        label={t`Email`}
        hint={t`If it is empty, replies go to whoever sent the message, and those to automatic messages go to a senior user.`}
      >
        {(field) => <TextInput {...field} value={field.value ?? ''} type="email" dir="ltr" />}
      </FormField>
    </FormDialog>
  );
}

export function ReplyAddress(): ReactNode {
  const { t } = useLingui();
  const { data } = useOperation(getMessaging, {});
  const [isEditing, setEditing] = useState(false);
  if (!data) return null;
  const { replyTo } = data;
  return (
    <Inline>
      <Text size="sm" tone="muted">
        {replyTo ? (
          <Trans>
            Replies to email go to <Ltr>{replyTo}</Ltr>.
          </Trans>
        ) : (
          t`Replies to email go to whoever sent it.`
        )}
      </Text>
      <Button size="sm" onClick={() => setEditing(true)}>{t`Address for replies`}</Button>
      {isEditing && <ReplyDialog replyTo={replyTo} onClose={() => setEditing(false)} />}
    </Inline>
  );
}
