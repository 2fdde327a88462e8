import { addDays, tehranToday } from '@jazb/core';
import {
  type BoardWithAccount,
  createJobBoardAccount,
  type JobBoardAccount,
  listCompanyJobBoards,
  listJobBoardAccounts,
  mailEncryptions,
  updateJobBoardAccount,
} from '@jazb/core/contract/job-boards';
import type { InputOf } from '@jazb/core/contract/operation';
import { defaultMailDays } from '@jazb/core/domain';
import {
  DatePicker,
  Field,
  Grid,
  NumberInput,
  PasswordInput,
  SegmentedControl,
  Switch,
  TextInput,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { useController } from 'react-hook-form';
import { FormDialog, FormField, type OperationForm, revalidate } from '../../../shared';
import { useCatalogueForm } from '../../../shared/catalogue';

type AccountForm = OperationForm<InputOf<typeof createJobBoardAccount>>;

function SendersField({ form }: { form: AccountForm }): ReactElement {
  const { t } = useLingui();
  const { field, fieldState } = useController({ control: form.control, name: 'senders' });
  const [typed, setTyped] = useState(field.value?.join(', ') ?? '');
  return (
    <Field
      label={t`Senders`}
      hint={t`Only mail from these domains or addresses is opened. Part them with commas.`}
      error={[fieldState.error].flat().find(Boolean)?.message}
    >
      <TextInput
        {...field}
        dir="ltr"
        maxLength={1000}
        value={typed}
        onChange={(text) => {
          setTyped(text);
          field.onChange(text.split(/[\s,،;]+/).filter(Boolean));
        }}
      />
    </Field>
  );
}

function MailboxFields({
  form,
  board,
}: {
  form: AccountForm;
  board: BoardWithAccount;
}): ReactElement {
  const { t } = useLingui();
  const { account } = board;
  const [host, port] = form.watch(['host', 'port']);
  const keepsPassword = account?.hasPassword && account.host === host && account.port === port;

  function encryptWith(id: string | number): void {
    form.setValue('encryption', id, { shouldDirty: true });
    if (port && !mailEncryptions.some((each) => each.port === port)) return;
    form.setValue('port', mailEncryptions.find((each) => each.id === id)?.port);
  }

  return (
    <>
      <Grid columns={2} align="start">
        <FormField form={form} name="host" label={t`IMAP server`} required>
          {(field) => (
            <TextInput
              {...field}
              value={field.value ?? ''}
              dir="ltr"
              placeholder="imap.example.com"
            />
          )}
        </FormField>
        <Grid align="start" css={{ gridTemplateColumns: 'auto minmax(0, 1fr)' }}>
          <FormField form={form} name="encryption" label={t`Encryption`}>
            {(field) => (
              <SegmentedControl
                {...field}
                value={field.value ?? 'tls'}
                options={mailEncryptions}
                onChange={encryptWith}
              />
            )}
          </FormField>
          <FormField form={form} name="port" label={t`Port`}>
            {(field) => <NumberInput {...field} value={field.value ? Number(field.value) : null} />}
          </FormField>
        </Grid>
        <FormField form={form} name="login" label={t`Mailbox username`} required>
          {(field) => (
            <TextInput {...field} value={field.value ?? ''} dir="ltr" autoComplete="off" />
          )}
        </FormField>
        <FormField
          form={form}
          name="password"
          label={t`Mailbox password`}
          required={!keepsPassword}
          hint={
            keepsPassword
              ? t`Leave it empty to keep the saved one.`
              : t`With two-step login, use an app password.`
          }
        >
          {(field) => (
            <PasswordInput {...field} value={field.value ?? ''} autoComplete="new-password" />
          )}
        </FormField>
        <FormField form={form} name="folder" label={t`Folder`}>
          {(field) => <TextInput {...field} value={field.value ?? ''} dir="auto" />}
        </FormField>
        <FormField form={form} name="readFrom" label={t`Read mail from`}>
          {(field) => <DatePicker {...field} value={field.value ?? null} max={tehranToday()} />}
        </FormField>
      </Grid>
      <SendersField form={form} />
    </>
  );
}

export function AccountDialog({
  board,
  sibling,
  onClose,
}: {
  board: BoardWithAccount;
  /** Another board's account. One mailbox often serves them all, so a new account starts from it. */
  sibling?: JobBoardAccount;
  onClose: () => void;
}): ReactElement {
  const { t } = useLingui();
  const { name, account } = board;
  const mailbox = account ?? sibling;
  const form = useCatalogueForm({
    list: listJobBoardAccounts,
    create: createJobBoardAccount,
    update: updateJobBoardAccount,
    id: account?.id,
    defaultValues: {
      jobBoardId: board.id,
      username: account?.username ?? '',
      isReading: account?.isReading ?? true,
      host: mailbox?.host ?? '',
      encryption: mailbox?.encryption ?? 'tls',
      port: mailbox?.port ?? mailEncryptions[0].port,
      login: mailbox?.login ?? '',
      password: '',
      folder: account?.folder ?? 'INBOX',
      readFrom: account?.readFrom ?? addDays(tehranToday(), -defaultMailDays),
      senders: account?.senders ?? [board.domain],
    },
    onSaved: () => revalidate(listCompanyJobBoards).then(onClose),
  });
  const isReading = form.watch('isReading') === true;

  return (
    <FormDialog form={form} size="lg" title={t`Account on ${name}`} onClose={onClose}>
      <FormField
        form={form}
        name="username"
        label={t`Username on the board`}
        hint={t`Only to tell the account by. The board's password is not needed.`}
        required
      >
        {(field) => <TextInput {...field} autoComplete="off" />}
      </FormField>
      <Switch
        label={t`Read applications from a mailbox`}
        description={t`The one that ${name} sends them to. No mail in it is marked, moved or deleted.`}
        value={isReading}
        onChange={(isOn) => form.setValue('isReading', isOn, { shouldDirty: true })}
      />
      {isReading && <MailboxFields form={form} board={board} />}
    </FormDialog>
  );
}
