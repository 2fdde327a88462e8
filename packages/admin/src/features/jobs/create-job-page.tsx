import { createJob, listJobs } from '@jazb/core/contract/jobs';
import type { RequestDetail } from '@jazb/core/contract/request-shapes';
import { getRequest } from '@jazb/core/contract/requests';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { Loaded, Page, revalidate, useIdParam, useOperation } from '../../shared';
import { valuesFromRequest } from './editor/from-request';
import { JobEditor, type SaveAction } from './editor/job-editor';
import { blankJob, inputOf } from './editor/job-values';
import { type JobChoices, useJobChoices } from './editor/use-job-choices';
import { JobCreated } from './job-created';
import { FromRequest } from './request-origin';

function NewJob({
  choices,
  request,
}: {
  choices: JobChoices;
  request?: RequestDetail;
}): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const create =
    (isActive: boolean): SaveAction['save'] =>
    async (values, send) => {
      const input = { ...inputOf(values, choices), isActive, requestId: request?.id };
      const { id } = await send(createJob, input);
      revalidate(listJobs);
      await navigate(`/jobs/create?jobId=${id}`, { replace: true });
    };
  return (
    <JobEditor
      isNew
      choices={choices}
      initial={request ? valuesFromRequest(request, choices) : blankJob(choices)}
      actions={[
        { label: t`Save as inactive`, save: create(false) },
        { label: t`Publish the job`, save: create(true) },
      ]}
    />
  );
}

function NewJobPage(): ReactElement {
  const { t } = useLingui();
  const [requestId] = useIdParam('requestId');
  const choices = useJobChoices();
  const origin = useOperation(getRequest, requestId ? { id: requestId } : null, {
    fresh: true,
    revalidateOnFocus: false,
  });
  const editor = (request?: RequestDetail): ReactElement => (
    <Loaded query={choices}>{(lists) => <NewJob choices={lists} request={request} />}</Loaded>
  );
  return (
    <Page title={t`New job`} back={{ to: '/jobs', label: t`Jobs` }}>
      {requestId ? (
        <Loaded key={requestId} query={origin}>
          {(request) => <FromRequest request={request}>{editor(request)}</FromRequest>}
        </Loaded>
      ) : (
        editor()
      )}
    </Page>
  );
}

export function CreateJobPage(): ReactElement {
  const [createdId] = useIdParam('jobId');
  return createdId ? <JobCreated jobId={createdId} /> : <NewJobPage />;
}
