import { changeSeekerPassword } from '@jazb/core/contract/seeker-auth';
import { passwordsMatch } from '@jazb/core/fields';
import { toast } from '@jazb/ui';
import { FormDialog, useOperationForm } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import * as z from 'zod/mini';
import { blankPassword, newPassword, PasswordFields } from '../auth';
import { CurrentPasswordField } from './current-password-field';

const schema = z
  .object({ ...newPassword, currentPassword: changeSeekerPassword.input.shape.currentPassword })
  .check(passwordsMatch());

export function PasswordDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const form = useOperationForm({
    schema,
    defaultValues: { currentPassword: '', ...blankPassword },
    async onSubmit({ currentPassword, password }, send) {
      toast.success((await send(changeSeekerPassword, { currentPassword, password })).message);
      onClose();
    },
  });
  return (
    <FormDialog size="sm" form={form} title={t`Change the password`} onClose={onClose}>
      <CurrentPasswordField />
      <PasswordFields label={t`New password`} />
    </FormDialog>
  );
}
