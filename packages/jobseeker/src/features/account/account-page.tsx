import { getSeekerAccount } from '@jazb/core/contract/seeker-auth';
import { Button, Card, Divider, Ltr, Row, Stack, Text, useNumberFormat } from '@jazb/ui';
import { Loaded, Page, useOperation } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { LogOut } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useLogOut } from '../auth';
import { DeleteAccountDialog } from './delete-account-dialog';
import { PasswordDialog } from './password-dialog';
import { UsernameDialog } from './username-dialog';

interface SettingProps {
  title: string;
  action: string;
  isDangerous?: boolean;
  onOpen: () => void;
  children: ReactNode;
}

function Setting({ title, action, isDangerous, onOpen, children }: SettingProps): ReactElement {
  return (
    <Row as="section" aria-label={title} justify="between" gap={4}>
      <Stack gap={0}>
        <Text weight="bold">{title}</Text>
        <Text tone="muted">{children}</Text>
      </Stack>
      <Button css={{ flex: 'none', ...(isDangerous && { color: '$dangerText' }) }} onClick={onOpen}>
        {action}
      </Button>
    </Row>
  );
}

export function AccountPage(): ReactElement {
  const { t } = useLingui();
  const { digits } = useNumberFormat();
  const query = useOperation(getSeekerAccount, {});
  const logOut = useLogOut();
  const [open, setOpen] = useState<'mobile' | 'email' | 'password' | 'delete'>();
  const close = (): void => setOpen(undefined);
  return (
    <Page
      layout="narrow"
      title={t`Account`}
      actions={<Button icon={<LogOut />} onClick={logOut}>{t`Log out`}</Button>}
    >
      <Loaded query={query}>
        {({ mobile, email }) => (
          <>
            <Card padding="lg">
              <Stack>
                <Setting
                  title={t`Mobile number`}
                  action={t`Change`}
                  onOpen={() => setOpen('mobile')}
                >
                  <Ltr>{digits(mobile)}</Ltr>
                </Setting>
                <Divider />
                <Setting
                  title={t`Login email`}
                  action={email ? t`Change` : t`Add`}
                  onOpen={() => setOpen('email')}
                >
                  {email ? (
                    <Ltr>{email}</Ltr>
                  ) : (
                    t`A second way to log in and to recover your password`
                  )}
                </Setting>
                <Divider />
                <Setting title={t`Password`} action={t`Change`} onOpen={() => setOpen('password')}>
                  {t`Changing it logs you out of your other devices.`}
                </Setting>
              </Stack>
            </Card>
            <Card padding="lg">
              <Setting
                isDangerous
                title={t`Delete the account`}
                action={t`Delete`}
                onOpen={() => setOpen('delete')}
              >
                {t`Your saved resume, its file and your history are removed for good.`}
              </Setting>
            </Card>
          </>
        )}
      </Loaded>
      {(open === 'mobile' || open === 'email') && <UsernameDialog kind={open} onClose={close} />}
      {open === 'password' && <PasswordDialog onClose={close} />}
      {open === 'delete' && <DeleteAccountDialog onClose={close} />}
    </Page>
  );
}
