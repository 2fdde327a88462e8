import { copyResumes } from '@jazb/core/contract/bulk';
import { changeResumeJob, type Resume } from '@jazb/core/contract/resumes';
import { toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FormField, useOperationForm } from '../../../shared';
import { FormDialog, JobSelect } from '../../../shared/catalogue';
import { revalidateResumes } from '../../../shared/review';

interface OtherJobDialogProps {
  resume: Resume;
  /** It stays here too. */
  isCopy: boolean;
  onClose: () => void;
}

export function OtherJobDialog({ resume, isCopy, onClose }: OtherJobDialogProps): ReactElement {
  const { t } = useLingui();
  const form = useOperationForm({
    schema: changeResumeJob.input,
    defaultValues: { id: resume.id, jobId: null },
    async onSubmit({ id, jobId }, send): Promise<void> {
      if (isCopy) {
        const { skipped } = await send(copyResumes, { selection: { resumes: [{ id }] }, jobId });
        if (skipped[0]) return form.setError('jobId', { message: skipped[0].text });
        toast.success(t`The candidate has been added to that job`);
      } else {
        toast.success((await send(changeResumeJob, { id, jobId })).message);
      }
      await revalidateResumes();
      onClose();
    },
  });
  return (
    <FormDialog
      size="sm"
      form={form}
      title={isCopy ? t`Add to another job` : t`Move to another job`}
      description={
        isCopy
          ? t`Their details and files start a new resume in that job. This one stays as it is.`
          : t`The resume leaves this job for the first step of that one, with its notes, scores and files.`
      }
      submitLabel={isCopy ? t`Add` : t`Move the resume`}
      onClose={onClose}
    >
      <FormField form={form} name="jobId" label={t`Job`} required>
        {(field) => <JobSelect {...field} exceptId={resume.job.id} />}
      </FormField>
    </FormDialog>
  );
}
