import { changeOperatorPassword, logOutOperator } from '@jazb/core/contract/operator-auth';
import { Avatar, Button, Menu, MenuItem, PasswordInput, Text, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { KeyRound, LogOut } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import {
  call,
  FormDialog,
  FormField,
  ignoreApiError,
  sessions,
  useOperationForm,
} from '../../shared';

function PasswordDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const form = useOperationForm({
    schema: changeOperatorPassword.input,
    defaultValues: { currentPassword: '', password: '' },
    onSubmit: async (values, send) => {
      toast.success((await send(changeOperatorPassword, values)).message);
      onClose();
    },
  });
  return (
    <FormDialog form={form} size="sm" title={t`Change password`} onClose={onClose}>
      <FormField form={form} name="currentPassword" label={t`Current password`}>
        {(field) => <PasswordInput {...field} />}
      </FormField>
      <FormField
        form={form}
        name="password"
        label={t`New password`}
        hint={t`At least 6 characters`}
      >
        {(field) => <PasswordInput {...field} autoComplete="new-password" />}
      </FormField>
    </FormDialog>
  );
}

async function logOut(): Promise<void> {
  await call(logOutOperator, {}, { quiet: true }).catch(ignoreApiError);
  sessions.operator.clear();
}

export function AccountMenu({ name }: { name: string }): ReactElement {
  const { t } = useLingui();
  const [isChanging, setIsChanging] = useState(false);
  const trigger = (
    <Button variant="ghost" aria-label={t`My account`} css={{ minWidth: 0, paddingInline: '$2' }}>
      <Avatar size="sm" name={name} />
      <Text truncate css={{ '@phone': { display: 'none' } }}>
        {name}
      </Text>
    </Button>
  );
  return (
    <>
      <Menu trigger={trigger}>
        <MenuItem
          icon={<KeyRound />}
          onSelect={() => setIsChanging(true)}
        >{t`Change password`}</MenuItem>
        <MenuItem icon={<LogOut />} onSelect={logOut}>{t`Log out`}</MenuItem>
      </Menu>
      {isChanging && <PasswordDialog onClose={() => setIsChanging(false)} />}
    </>
  );
}
