import { ApiError } from '@jazb/core/client';
import { getJob, type Job, listJobs, updateJob } from '@jazb/core/contract/jobs';
import { Badge, NoAccess, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { Loaded, NotFound, Page, revalidate, useIdParam, useOperation } from '../../shared';
import { transfersOf } from '../step-templates';
import { JobEditor, type SaveAction } from './editor/job-editor';
import { inputOf, valuesOf } from './editor/job-values';
import { type JobChoices, useJobChoices } from './editor/use-job-choices';

function EditJob({ job, choices }: { job: Job; choices: JobChoices }): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const { id, revision } = job;

  const update =
    (isPublishing: boolean): SaveAction['save'] =>
    async (values, send) => {
      const stepTransfers = transfersOf(values.steps);
      const input = {
        ...inputOf(values, choices),
        id,
        revision,
        stepTransfers,
        publish: isPublishing,
      };
      const { message } = await send(updateJob, input).catch(async (error: unknown) => {
        // A colleague has edited the job, or a removed step has been given resumes. With the new
        // revision a second save goes through, and with the new counts the editor asks.
        if (error instanceof ApiError && error.code === 409) await revalidate(getJob);
        throw error;
      });
      toast.success(isPublishing ? t`The job has been saved and published` : message);
      revalidate(listJobs);
      await navigate('/jobs');
    };

  const save = { label: t`Save`, save: update(false) };
  const publish = { label: t`Save and publish`, save: update(true) };
  return (
    <JobEditor
      isNew={false}
      choices={choices}
      initial={valuesOf(job, choices)}
      actions={job.isActive ? [save] : [save, publish]}
    />
  );
}

export function EditJobPage(): ReactElement {
  const { t } = useLingui();
  const [jobId] = useIdParam('jobId');
  const choices = useJobChoices();
  const query = useOperation(getJob, jobId ? { id: jobId } : null, {
    fresh: true,
    revalidateOnFocus: false,
  });

  return (
    <Page
      title={t`Edit the job`}
      description={query.data && <bdi>{query.data.data.title}</bdi>}
      meta={query.data?.isActive === false && <Badge dot>{t`Inactive`}</Badge>}
      back={{ to: '/jobs', label: t`Jobs` }}
    >
      {jobId ? (
        <Loaded key={jobId} query={query}>
          {(job) =>
            job.permissions.canEdit ? (
              <Loaded query={choices}>{(lists) => <EditJob job={job} choices={lists} />}</Loaded>
            ) : (
              <NoAccess message={t`You may see this job, but not edit it.`} />
            )
          }
        </Loaded>
      ) : (
        <NotFound />
      )}
    </Page>
  );
}
