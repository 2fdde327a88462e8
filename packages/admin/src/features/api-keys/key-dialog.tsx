import { createApiKey, listApiKeys } from '@jazb/core/contract/api-keys';
import { Button, Callout, CodeBlock, Dialog, Stack, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { FormField, revalidate, useOperationForm } from '../../shared';
import { FormDialog } from '../../shared/catalogue';
import { RightsPicker } from '../roles';

function IssuedKey({ secret, onClose }: { secret: string; onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const sample = `curl ${window.location.origin}/api/v2/jobs \\\n  -H "Authorization: Bearer ${secret}"`;
  return (
    <Dialog
      open
      title={t`Your new key`}
      onClose={onClose}
      footer={<Button variant="primary" onClick={onClose}>{t`I have copied it`}</Button>}
    >
      <Stack gap={3}>
        <Callout tone="warning">{t`It is shown only now. Keep it as you would a password.`}</Callout>
        <CodeBlock code={secret} title={t`API key`} />
        <CodeBlock code={sample} title={t`A first call`} />
      </Stack>
    </Dialog>
  );
}

export function KeyDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const [secret, setSecret] = useState<string>();
  const form = useOperationForm({
    schema: createApiKey.input,
    defaultValues: { name: '', rights: [] },
    async onSubmit(values, send) {
      setSecret((await send(createApiKey, values)).key);
      revalidate(listApiKeys);
    },
  });
  if (secret) return <IssuedKey secret={secret} onClose={onClose} />;
  return (
    <FormDialog
      size="lg"
      form={form}
      title={t`New key`}
      description={t`It acts in your name, and never has a right that you lack.`}
      submitLabel={t`Make the key`}
      onClose={onClose}
    >
      <FormField form={form} name="name" label={t`Key name`} required>
        {(field) => <TextInput {...field} placeholder={t`The program that will use it`} />}
      </FormField>
      <RightsPicker
        value={form.watch('rights')}
        onChange={(rights) => form.setValue('rights', rights, { shouldDirty: true })}
      />
    </FormDialog>
  );
}
