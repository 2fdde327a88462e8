import type { Call } from '@jazb/core/client';
import type { moveResumes } from '@jazb/core/contract/bulk';
import type { InputOf } from '@jazb/core/contract/operation';
import { rejection } from '@jazb/core/contract/pipeline';
import { listRejectReasons } from '@jazb/core/contract/reject-reasons';
import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { Button, Callout, Dialog, MultiSelect, Stack, Text, TextArea, useFormat } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { CalendarX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import {
  FormFailure,
  FormField,
  Loaded,
  SubmitButton,
  useOperation,
  useOperationForm,
  useProfile,
} from '../../../shared';
import { useRejectionAnswer } from '../../messages';
import type { Rejection } from './save-move';

interface RejectDialogProps {
  name: string;
  /** Who would be rejected, to show what a message to them costs. */
  selection: InputOf<typeof moveResumes>['selection'];
  /** Those of them that are at hand. Without it, any number may have an interview. */
  resumes?: Pick<ResumeRow, 'interviewAt'>[];
  /** For rejecting more than one resume. */
  wording?: { title: string; description: string; submit?: string };
  onReject: (rejection: Rejection, send: Call) => Promise<void>;
  onClose: () => void;
}

function ComingInterviews({ resumes }: Pick<RejectDialogProps, 'resumes'>): ReactNode {
  const { t } = useLingui();
  const format = useFormat();
  if (!resumes)
    return (
      <Text
        size="sm"
        tone="muted"
      >{t`Their coming interviews will be cancelled, and everyone told.`}</Text>
    );
  const times = resumes.flatMap(({ interviewAt }) => interviewAt ?? []);
  if (!times[0]) return null;
  const [when, count] = [format.dateTime(times[0]), times.length];
  return (
    <Callout
      tone="warning"
      icon={<CalendarX />}
      title={
        resumes.length === 1
          ? t`They have an interview on ${when}`
          : t`${plural(count, { one: '# of them has an interview coming', other: '# of them have an interview coming' })}`
      }
    >
      {t`Rejecting cancels it and tells everyone, no sooner than five minutes from now.`}
    </Callout>
  );
}

/** It stays open until the server agrees, so that a failure loses nothing. */
export function RejectDialog({
  name,
  selection,
  resumes,
  wording,
  onReject,
  onClose,
}: RejectDialogProps): ReactElement {
  const { t } = useLingui();
  const query = useOperation(listRejectReasons, { companyId: useProfile().user.companyId });
  const reasons = query.data?.data ?? [];
  const { answer, keep, fields: answerFields } = useRejectionAnswer(selection);
  const form = useOperationForm({
    schema: rejection,
    defaultValues: { ids: [], description: '' },
    async onSubmit({ ids, description }, send) {
      const chosen = reasons.filter(({ id }) => ids.includes(id));
      await onReject({ reasons: chosen, description, ...answer }, send);
      keep();
      onClose();
    },
  });

  return (
    <Dialog
      open
      onClose={onClose}
      onSubmit={form.submit}
      title={wording?.title ?? t`Reject ${name}`}
      description={
        wording?.description ??
        t`The resume goes to the archive. You can return it to the cycle at any time.`
      }
      footer={
        <>
          <Button onClick={onClose}>{t`Cancel`}</Button>
          <SubmitButton form={form} variant="danger">
            {wording?.submit ?? t`Reject and archive`}
          </SubmitButton>
        </>
      }
    >
      <Stack>
        <ComingInterviews resumes={resumes} />
        <FormField form={form} name="ids" label={t`Rejection reasons`} required>
          {(field) => (
            <MultiSelect
              {...field}
              value={field.value.map(Number)}
              options={reasons.map(({ id, name }) => ({ id, text: name }))}
            />
          )}
        </FormField>
        <Loaded query={query} placeholder={null}>
          {() => null}
        </Loaded>
        <FormField
          form={form}
          name="description"
          label={t`Note`}
          hint={t`Optional. The candidate does not see it.`}
        >
          {(field) => <TextArea {...field} rows={2} />}
        </FormField>
        {answerFields}
        <FormFailure form={form} />
      </Stack>
    </Dialog>
  );
}
