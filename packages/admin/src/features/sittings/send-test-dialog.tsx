import type { BulkResult } from '@jazb/core/contract/bulk';
import { getMessaging, listMessages } from '@jazb/core/contract/messages';
import type { InputOf } from '@jazb/core/contract/operation';
import { listSittings, previewTestSending, sendTest } from '@jazb/core/contract/sittings';
import { Field, Grid, Select } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FormField, useOperationForm } from '../../shared';
import { FormDialog } from '../../shared/catalogue';
import { revalidateResumes } from '../../shared/review';
import { SendingSummary, usePreview } from '../messages';
import { useTestOptions } from '../tests';
import { DaysField, InvitationSelect } from './invitation-fields';

type Sending = InputOf<typeof sendTest>;

interface SendTestDialogProps {
  selection: Sending['selection'];
  /** The candidate's name, or their number in words. */
  subject: string;
  /** Without an invitation, the test was only attached. */
  onSent: (result: BulkResult, hasInvitation: boolean) => void;
  onClose: () => void;
}

export function SendTestDialog({
  selection,
  subject,
  onSent,
  onClose,
}: SendTestDialogProps): ReactElement {
  const { t } = useLingui();
  const tests = useTestOptions();
  const form = useOperationForm<Sending>({
    schema: sendTest.input,
    defaultValues: { selection, testId: null, days: 3, patternId: null, channel: 'sms' },
    async onSubmit(values, send) {
      const result = await send(sendTest, values);
      revalidateResumes(listSittings, listMessages, getMessaging);
      onClose();
      onSent(result, Boolean(values.patternId || values.channel));
    },
  });
  const sending = form.watch();
  const preview = usePreview(previewTestSending, sending);
  const isReady = preview.isCurrent && preview.data?.missing === 0 && preview.data.doneCount > 0;

  return (
    <FormDialog
      form={form}
      title={t`Send a test to ${subject}`}
      submitLabel={sending.patternId || sending.channel ? t`Send` : t`Attach`}
      submitDisabled={sendTest.input.safeParse(sending).success && !isReady}
      onClose={onClose}
    >
      <FormField form={form} name="testId" label={t`Test`} required>
        {(field) => <Select {...field} value={Number(field.value) || null} options={tests} />}
      </FormField>
      <Grid columns={2} align="start">
        <FormField form={form} name="days" label={t`Deadline in days`} required>
          {(field) => <DaysField {...field} />}
        </FormField>
        <Field label={t`Invitation`}>
          <InvitationSelect
            value={sending}
            onChange={({ patternId, channel }) => {
              form.setValue('patternId', patternId);
              form.setValue('channel', channel);
            }}
          />
        </Field>
      </Grid>
      <SendingSummary
        preview={preview}
        whenShort={t`Charge it, choose fewer people, or send an email instead.`}
      />
    </FormDialog>
  );
}
