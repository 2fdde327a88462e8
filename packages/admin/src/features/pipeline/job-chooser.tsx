import { type JobRow, listJobs } from '@jazb/core/contract/jobs';
import {
  Badge,
  Button,
  Card,
  EmptyState,
  Grid,
  Heading,
  Inline,
  LoadMore,
  Row,
  SearchInput,
  Text,
  useFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Briefcase } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Loaded, Page, useCan, usePagedOperation, useSearchParam } from '../../shared';

function JobCard({ job: { id, title, isActive, resumeCounts } }: { job: JobRow }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const [total, waiting] = [resumeCounts.total, resumeCounts.new].map(format.number);
  return (
    <Card as={Link} to={`/jobs/pipeline?jobId=${id}`} interactive>
      <Row justify="between">
        <Heading size="md" truncate>
          <bdi>{title}</bdi>
        </Heading>
        {!isActive && <Badge>{t`Inactive`}</Badge>}
      </Row>
      <Inline css={{ marginBlockStart: '$2' }}>
        <Text size="sm" tone="muted">{t`Resumes: ${total}`}</Text>
        {resumeCounts.new > 0 && <Badge tone="info">{t`${waiting} new`}</Badge>}
      </Inline>
    </Card>
  );
}

export function JobChooser(): ReactElement {
  const { t } = useLingui();
  const [q, setQ] = useSearchParam('q');
  const canCreateJobs = useCan('jobs.create');
  const { query, paging } = usePagedOperation(listJobs, { q }, { keepPreviousData: true });
  const jobs = query.data?.data.filter(({ permissions }) => permissions.canViewResumes) ?? [];

  return (
    <Page
      title={t`Pipeline`}
      description={t`Choose a job to see its resumes, step by step.`}
      actions={<SearchInput value={q} onChange={setQ} placeholder={t`Search the jobs`} />}
    >
      <Loaded query={query}>
        {() =>
          jobs.length > 0 || paging.hasMore ? (
            <div>
              <Grid columns="auto" gap={3}>
                {jobs.map((job) => (
                  <JobCard key={job.id} job={job} />
                ))}
              </Grid>
              <LoadMore {...paging} />
            </div>
          ) : (
            <EmptyState
              icon={<Briefcase />}
              title={q ? t`No job matches this search` : t`There is no job to show yet`}
              action={
                canCreateJobs && (
                  <Button asChild variant="primary">
                    <Link to="/jobs/create">{t`New job`}</Link>
                  </Button>
                )
              }
            />
          )
        }
      </Loaded>
    </Page>
  );
}
