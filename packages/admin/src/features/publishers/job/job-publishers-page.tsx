import { getJob, type Job, type JobRow, listJobs } from '@jazb/core/contract/jobs';
import { listPublications, listPublishers } from '@jazb/core/contract/publishers';
import { Button, Callout, EmptyState, Field, Inline, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Megaphone } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { Link } from 'react-router';
import { Loaded, Page, useIdParam, useOperation } from '../../../shared';
import { JobSelect } from '../../../shared/catalogue';
import { JobRequests } from './job-requests';
import { PublisherPicker } from './publisher-picker';

const jobsOffered = 6;

function JobPublishers({ job }: { job: Job }): ReactElement {
  const { t } = useLingui();
  const { canEdit } = job.permissions;
  const directory = useOperation(listPublishers, {});
  const requests = useOperation(listPublications, { jobId: job.id });
  return (
    <>
      {!job.isActive && (
        <Callout
          tone="warning"
          title={t`This job is inactive`}
          action={
            <Button asChild size="sm">
              <Link
                to={`/jobs?${new URLSearchParams({ q: job.data.title })}`}
              >{t`Go to the job`}</Link>
            </Button>
          }
        >
          {t`No publisher shows it now. Approved ads appear as soon as you activate it.`}
        </Callout>
      )}
      {!canEdit && (
        <Callout>{t`Only those who manage this job can publish it or cancel its requests.`}</Callout>
      )}
      <Loaded query={directory}>
        {({ data: publishers }) => (
          <Loaded query={requests}>
            {({ data: publications }) => (
              <>
                <JobRequests job={job} publishers={publishers} publications={publications} />
                {canEdit && (
                  <PublisherPicker job={job} publishers={publishers} publications={publications} />
                )}
              </>
            )}
          </Loaded>
        )}
      </Loaded>
    </>
  );
}

function JobOffer({
  jobs,
  onChoose,
}: {
  jobs: JobRow[];
  onChoose: (id: number) => void;
}): ReactElement {
  const { t } = useLingui();
  if (jobs.length === 0) {
    return (
      <EmptyState
        icon={<Megaphone />}
        title={t`There is no active job to publish`}
        action={
          <Button asChild variant="primary">
            <Link to="/jobs">{t`Go to the jobs`}</Link>
          </Button>
        }
      />
    );
  }
  return (
    <EmptyState
      icon={<Megaphone />}
      title={t`Choose a job`}
      description={t`Then choose the publishers that should show it.`}
      action={
        <Inline justify="center">
          {jobs.map(({ id, title }) => (
            <Button key={id} css={{ maxWidth: 300 }} onClick={() => onChoose(id)}>
              <Text as="bdi" truncate>
                {title}
              </Text>
            </Button>
          ))}
        </Inline>
      }
    />
  );
}

export function JobPublishersPage(): ReactElement {
  const { t } = useLingui();
  const [jobId, setJobId] = useIdParam('jobId');
  const active = useOperation(listJobs, jobId ? null : { isActive: true, perPage: jobsOffered }, {
    fresh: true,
  });
  const onlyId = active.data?.total === 1 && active.data.data[0]?.id;
  useEffect(() => {
    if (onlyId && !jobId) setJobId(onlyId);
  });
  const query = useOperation(getJob, jobId ? { id: jobId } : null);
  return (
    <Page
      layout="narrow"
      title={t`Publish an ad`}
      back={{ to: '/publisher', label: t`Publishers` }}
    >
      <Field label={t`Job`} css={{ maxWidth: 420 }}>
        <JobSelect value={jobId} onChange={setJobId} />
      </Field>
      {jobId ? (
        <Loaded query={query}>{(job) => <JobPublishers key={job.id} job={job} />}</Loaded>
      ) : (
        <Loaded query={active}>
          {({ data }) => !onlyId && <JobOffer jobs={data} onChoose={setJobId} />}
        </Loaded>
      )}
    </Page>
  );
}
