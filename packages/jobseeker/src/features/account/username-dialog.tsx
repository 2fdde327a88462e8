import type { InputOf } from '@jazb/core/contract/operation';
import {
  changeSeekerUsername,
  getSeekerAccount,
  sendUsernameCode,
} from '@jazb/core/contract/seeker-auth';
import { email, mobile } from '@jazb/core/fields';
import { TextInput, toast } from '@jazb/ui';
import { call, FormDialog, FormField, revalidate, useOperationForm } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import * as z from 'zod/mini';
import { CodeField } from '../auth';
import { CurrentPasswordField } from './current-password-field';

type Request = InputOf<typeof sendUsernameCode>;

interface CodeDialogProps {
  title: string;
  request: Request;
  onBack: () => void;
  onClose: () => void;
}

function CodeDialog({ title, request, onBack, onClose }: CodeDialogProps): ReactElement {
  const form = useOperationForm({
    schema: changeSeekerUsername.input,
    defaultValues: { username: request.username, code: '' },
    async onSubmit(values, send) {
      toast.success((await send(changeSeekerUsername, values)).message);
      await revalidate(getSeekerAccount);
      onClose();
    },
  });
  return (
    <FormDialog size="sm" form={form} title={title} onClose={onClose}>
      <CodeField
        recipient={request.username}
        onResend={() => call(sendUsernameCode, request)}
        onChangeRecipient={onBack}
      />
    </FormDialog>
  );
}

export function UsernameDialog({
  kind,
  onClose,
}: {
  kind: 'mobile' | 'email';
  onClose: () => void;
}): ReactElement {
  const { t } = useLingui();
  const [request, setRequest] = useState<Request>();
  const isMobile = kind === 'mobile';
  const title = isMobile ? t`Change the mobile number` : t`Login email`;
  const schema = z.extend(sendUsernameCode.input, { username: isMobile ? mobile() : email() });
  const form = useOperationForm({
    schema,
    defaultValues: { username: '', currentPassword: '' },
    async onSubmit(values, send) {
      await send(sendUsernameCode, values);
      setRequest(schema.parse(values));
    },
  });
  if (request)
    return <CodeDialog {...{ title, request, onClose }} onBack={() => setRequest(undefined)} />;
  return (
    <FormDialog
      size="sm"
      form={form}
      title={title}
      description={isMobile && t`Employers that you have already applied to keep your old number.`}
      submitLabel={t`Send the code`}
      onClose={onClose}
    >
      <FormField form={form} name="username" label={isMobile ? t`Mobile number` : t`Email`}>
        {(field) => <TextInput {...field} size="lg" type={isMobile ? 'tel' : 'email'} />}
      </FormField>
      <CurrentPasswordField />
    </FormDialog>
  );
}
