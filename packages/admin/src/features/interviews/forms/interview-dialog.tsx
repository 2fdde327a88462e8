import { tehranToday, toTehranTime } from '@jazb/core';
import type { Interview } from '@jazb/core/contract/interview-shapes';
import { createInterview, listClashes, updateInterview } from '@jazb/core/contract/interviews';
import type { InputOf } from '@jazb/core/contract/operation';
import type { Resume } from '@jazb/core/contract/resumes';
import { Callout, DateTimePicker, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { FormField, fullName, useOperation, useOperationForm } from '../../../shared';
import { FormDialog } from '../../../shared/catalogue';
import { useStepSuggestion } from '../../../shared/review';
import { revalidateInterviews } from '../revalidate-interviews';
import { useWording } from '../use-wording';
import { keepArrangement, PanelFields, useArrangement, VenueFields } from './arrangement-fields';
import { CandidateMessage } from './candidate-message';
import { ClosedDayWarning } from './closed-day-warning';

function ClashWarning(proposal: InputOf<typeof listClashes>): ReactNode {
  const { t } = useLingui();
  const wording = useWording();
  const clashes = useOperation(listClashes, proposal).data?.data ?? [];
  const lines = clashes.map((clash) => `${wording.names(clash.names)}: ${wording.hours(clash)}`);
  return (
    lines.length > 0 && (
      <Callout tone="warning" title={t`This clashes with another interview`}>
        {[...new Set(lines)].map((line) => (
          <div key={line}>{line}</div>
        ))}
      </Callout>
    )
  );
}

interface InterviewDialogProps {
  resume: Resume;
  interview?: Interview;
  onClose: () => void;
}

export function InterviewDialog({
  resume,
  interview,
  onClose,
}: InterviewDialogProps): ReactElement {
  const { t } = useLingui();
  const action = useStepSuggestion(resume, 'interview');
  const operation = interview ? updateInterview : createInterview;
  const form = useOperationForm({
    schema: operation.input,
    defaultValues: {
      id: (interview ?? resume).id,
      startsAt: interview?.startsAt ?? '',
      ...useArrangement(resume, interview),
    },
    async onSubmit(values, send) {
      toast.success((await send(operation, values)).message, { action });
      if (!interview) keepArrangement(values);
      await revalidateInterviews();
      onClose();
    },
  });
  const [startsAt, minutes, interviewerIds] = form.watch(['startsAt', 'minutes', 'interviewerIds']);
  const [place, meetingUrl] = form.watch(['place', 'meetingUrl']);
  const { dirtyFields } = form.formState;
  const isElsewhere =
    dirtyFields.startsAt || dirtyFields.minutes || dirtyFields.place || dirtyFields.meetingUrl;
  const wasTold = Boolean(interview?.channel);
  const isPast = interview !== undefined && new Date(interview.startsAt) < new Date();

  return (
    <FormDialog
      form={form}
      size="lg"
      title={interview ? t`Change the interview` : t`Set an interview`}
      description={<bdi>{fullName(resume)}</bdi>}
      onClose={onClose}
    >
      <FormField
        form={form}
        name="startsAt"
        label={t`Date and time`}
        hint={t`Tehran time`}
        required
      >
        {(field) => (
          <DateTimePicker
            {...field}
            value={field.value || null}
            onChange={(value) => field.onChange(value ?? '')}
            min={isPast ? undefined : tehranToday()}
            defaultTime="10:00"
          />
        )}
      </FormField>
      <PanelFields />
      {startsAt && <ClosedDayWarning day={toTehranTime(startsAt).date} />}
      {startsAt && interviewerIds.length > 0 && (
        <ClashWarning
          {...{ startsAt, minutes, interviewerIds }}
          id={resume.id}
          exceptId={interview?.id}
        />
      )}
      <VenueFields
        resume={resume}
        hint={wasTold ? t`It is sent only if the time or the place changes.` : undefined}
      />
      {startsAt && (isElsewhere || !wasTold) && (
        <CandidateMessage
          type={wasTold ? 'interviewChanged' : 'interviewSet'}
          interviews={[{ resumeId: resume.id, startsAt, place, meetingUrl }]}
        />
      )}
    </FormDialog>
  );
}
