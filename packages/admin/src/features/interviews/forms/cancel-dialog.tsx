import type { Interview } from '@jazb/core/contract/interview-shapes';
import { cancelInterview } from '@jazb/core/contract/interviews';
import type { Resume } from '@jazb/core/contract/resumes';
import { TextInput, toast, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FormField, useOperationForm } from '../../../shared';
import { FormDialog } from '../../../shared/catalogue';
import { revalidateInterviews } from '../revalidate-interviews';
import { CandidateMessage } from './candidate-message';
import { ChannelField } from './channel-field';

interface CancelDialogProps {
  resume: Resume;
  interview: Interview;
  onClose: () => void;
}

export function CancelDialog({ resume, interview, onClose }: CancelDialogProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const isOver = new Date(interview.endsAt) < new Date();
  const form = useOperationForm({
    schema: cancelInterview.input,
    defaultValues: { id: interview.id, reason: '', channel: isOver ? null : interview.channel },
    async onSubmit(values, send) {
      toast.success((await send(cancelInterview, values)).message);
      await revalidateInterviews();
      onClose();
    },
  });
  return (
    <FormDialog
      danger
      form={form}
      title={t`Cancel the interview`}
      description={format.dateTime(interview.startsAt)}
      submitLabel={t`Cancel the interview`}
      onClose={onClose}
    >
      <FormField
        form={form}
        name="reason"
        label={t`Reason`}
        hint={t`The interviewers and the candidate read it.`}
        optional
      >
        {(field) => <TextInput {...field} value={field.value ?? ''} />}
      </FormField>
      <ChannelField hasEmail={resume.email !== null} />
      <CandidateMessage
        type="interviewCancelled"
        interviews={[{ resumeId: resume.id, startsAt: interview.startsAt }]}
      />
    </FormDialog>
  );
}
