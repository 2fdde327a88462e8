import { getInstallation } from '@jazb/core/contract/installation';
import { setMaintenance } from '@jazb/core/contract/operator-installation';
import {
  Badge,
  Button,
  Card,
  ConfirmDialog,
  Inline,
  Text,
  TextArea,
  toast,
  useFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import {
  call,
  Form,
  FormFailure,
  FormField,
  Loaded,
  Page,
  revalidate,
  SubmitButton,
  useOperation,
  useOperationForm,
} from '../../shared';

interface SwitchFormProps {
  state: { message: string | null; since: string } | null;
}

function SwitchForm({ state }: SwitchFormProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const [isAsking, setIsAsking] = useState(false);
  const since = state && format.dateTime(state.since);

  async function save(isOn: boolean): Promise<void> {
    const { message } = form.getValues();
    toast.success((await call(setMaintenance, { isOn, message }, { quiet: true })).message);
    form.reset({ isOn: true, message });
    await revalidate(getInstallation);
  }

  const form = useOperationForm({
    schema: setMaintenance.input,
    defaultValues: { isOn: true, message: state?.message ?? '' },
    onSubmit: (): unknown => (state ? save(true) : setIsAsking(true)),
  });

  return (
    <Card padding="lg">
      <Form form={form}>
        <Inline>
          <Badge dot tone={state ? 'warning' : 'success'}>
            {state ? t`Under maintenance` : t`Open to everyone`}
          </Badge>
          {since && <Text size="sm" tone="muted">{t`Since ${since}`}</Text>}
        </Inline>
        <Text as="p" tone="muted">
          {t`Employers and job seekers see a notice, and come back by themselves when you end it. This console, payments under way, tests that have begun and the queue keep working.`}
        </Text>
        <FormField
          form={form}
          name="message"
          optional
          label={t`Message for users`}
          hint={t`Such as when you expect to be back.`}
        >
          {(field) => <TextArea {...field} rows={2} />}
        </FormField>
        <FormFailure form={form} />
        {state ? (
          <Inline justify="end">
            <SubmitButton form={form} variant="secondary" disabled={!form.formState.isDirty}>
              {t`Save the message`}
            </SubmitButton>
            <Button
              variant="primary"
              onClick={() => setIsAsking(true)}
            >{t`End maintenance`}</Button>
          </Inline>
        ) : (
          <Inline justify="end">
            <SubmitButton form={form} variant="danger">{t`Start maintenance`}</SubmitButton>
          </Inline>
        )}
      </Form>
      <ConfirmDialog
        open={isAsking}
        danger={!state}
        title={state ? t`Open Jazb to everyone again?` : t`Close Jazb to everyone but operators?`}
        confirmLabel={state ? t`End maintenance` : t`Start maintenance`}
        onConfirm={() => save(!state)}
        onClose={() => setIsAsking(false)}
      />
    </Card>
  );
}

export function MaintenanceSwitchPage(): ReactElement {
  const { t } = useLingui();
  return (
    <Page layout="narrow" title={t`Maintenance mode`}>
      <Loaded query={useOperation(getInstallation, {}, { fresh: true })}>
        {({ maintenance }) => <SwitchForm state={maintenance} />}
      </Loaded>
    </Page>
  );
}
