import {
  assignBoardMails,
  type BoardMail,
  correctBoardMail,
  getBoardMail,
  listBoardMails,
} from '@jazb/core/contract/board-inbox';
import {
  Button,
  Callout,
  Inline,
  Stack,
  TextInput,
  TextLink,
  toast,
  useNumberFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useEffect, useState } from 'react';
import * as z from 'zod/mini';
import {
  call,
  Form,
  FormFailure,
  FormField,
  ignoreApiError,
  revalidate,
  SubmitButton,
  useCan,
  useOperationForm,
} from '../../../shared';
import { DestinationSelect, personFields } from '../../mass-upload';
import { ConnectDialog } from '../ads/connect-dialog';
import { DismissDialog } from './dismiss-dialog';
import { reasonAdvice } from './reason';
import { useAssign } from './use-assign';

const schema = z.extend(correctBoardMail.input, { jobId: assignBoardMails.input.shape.jobId });

interface MailFormProps {
  mail: BoardMail;
  onDirty: (isDirty: boolean) => void;
  onDone: () => void;
}

export function MailForm({ mail, onDirty, onDone }: MailFormProps): ReactElement {
  const { t, i18n } = useLingui();
  const { digits } = useNumberFormat();
  const assign = useAssign();
  const canConnect = useCan('jobs.edit');
  const { id, ad, reason, jobBoard } = mail;
  const [open, setOpen] = useState<'connect' | 'dismiss'>();
  const close = (): void => setOpen(undefined);
  const form = useOperationForm({
    schema,
    defaultValues: {
      id,
      firstName: mail.firstName ?? '',
      lastName: mail.lastName ?? '',
      mobile: digits(mail.mobile ?? ''),
      email: mail.email ?? '',
      jobId: ad?.jobId ?? null,
    },
    async onSubmit({ jobId, ...person }, send) {
      await send(correctBoardMail, person);
      await assign(send, { ids: [id], jobId });
      onDone();
    },
  });
  const { tone, advice } = reasonAdvice[reason];
  const { isDirty } = form.formState;
  useEffect(() => onDirty(isDirty), [isDirty, onDirty]);

  async function saveOnly(): Promise<void> {
    if (!(await form.trigger(personFields.map(({ name }) => name)))) return;
    toast.success((await call(correctBoardMail, form.getValues())).message);
    form.reset(form.getValues());
    await revalidate(getBoardMail, listBoardMails);
  }

  return (
    <Stack css={{ padding: '$4', overflowY: 'auto' }}>
      <Callout tone={tone}>
        <Stack gap={2} align="start">
          {i18n._(advice)}
          {reason === 'notConnected' && canConnect && (
            <Button
              size="sm"
              onClick={() => setOpen('connect')}
            >{t`Connect the ad to a job`}</Button>
          )}
          {reason === 'noResume' && (
            <TextLink external href={jobBoard.panelUrl}>{t`Open the employer panel`}</TextLink>
          )}
        </Stack>
      </Callout>
      <Form form={form} gap={3}>
        {personFields.map(({ name, label, type }) => (
          <FormField
            key={name}
            form={form}
            name={name}
            label={i18n._(label)}
            required={name !== 'email'}
          >
            {(field) => (
              <TextInput {...field} type={type} value={field.value ?? ''} autoComplete="off" />
            )}
          </FormField>
        ))}
        <FormField form={form} name="jobId" label={t`Job`} required>
          {(field) => <DestinationSelect {...field} />}
        </FormField>
        <FormFailure form={form} />
        <Inline>
          <SubmitButton form={form}>{t`Add to the job`}</SubmitButton>
          {isDirty && <Button onClick={() => saveOnly().catch(ignoreApiError)}>{t`Save`}</Button>}
          <Button variant="dangerGhost" onClick={() => setOpen('dismiss')}>
            {t({ message: 'Dismiss', context: 'mail' })}
          </Button>
        </Inline>
      </Form>
      {open === 'connect' && ad && (
        <ConnectDialog
          ad={{ id: ad.id, jobTitle: ad.title }}
          onConnected={onDone}
          onClose={close}
        />
      )}
      {open === 'dismiss' && <DismissDialog ids={[id]} onDismissed={onDone} onClose={close} />}
    </Stack>
  );
}
