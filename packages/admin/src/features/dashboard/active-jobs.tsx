import type { JobRow, listJobs } from '@jazb/core/contract/jobs';
import type { Endpoint } from '@jazb/core/contract/operation';
import { Badge, EmptyState, Stack, Text } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { BriefcaseBusiness } from 'lucide-react';
import type { ReactElement } from 'react';
import { Loaded, useOperation } from '../../shared';
import { ListCard, RowLink, Rows } from './list-card';

// The job form's schemas would cost the first screen 6 kB. The type keeps the route true.
const jobsRoute: Endpoint<typeof listJobs> & Pick<typeof listJobs, 'method' | 'path' | 'access'> = {
  method: 'GET',
  path: '/api/v2/jobs',
  access: { caller: 'employer', right: 'jobs.view' },
};

function JobLine({ job }: { job: JobRow }): ReactElement {
  const { t } = useLingui();
  const { total: count, new: newCount } = job.resumeCounts;
  return (
    <RowLink to={job.permissions.canViewResumes ? `/jobs/pipeline?jobId=${job.id}` : '/jobs'}>
      <Stack grow gap={0}>
        <Text truncate weight="medium">
          {job.title}
        </Text>
        <Text truncate size="xs" tone="muted">
          {(job.city ?? job.province).name}
        </Text>
      </Stack>
      {newCount > 0 && <Badge tone="info">{t`${plural(newCount, { other: '# new' })}`}</Badge>}
      {job.permissions.canViewResumes && (
        <Text size="sm" tone="muted" align="end" css={{ minWidth: 56 }}>
          {t`${plural(count, { one: '# resume', other: '# resumes' })}`}
        </Text>
      )}
    </RowLink>
  );
}

export function ActiveJobs(): ReactElement {
  const { t } = useLingui();
  const query = useOperation(jobsRoute, { isActive: true, perPage: 5 });
  return (
    <ListCard title={t`Active jobs`} more={{ to: '/jobs', label: t`All jobs` }}>
      <Loaded query={query}>
        {({ data }) =>
          data.length === 0 ? (
            <EmptyState
              compact
              titleAs="p"
              icon={<BriefcaseBusiness />}
              title={t`No job is active`}
            />
          ) : (
            <Rows>
              {data.map((job) => (
                <li key={job.id}>
                  <JobLine job={job} />
                </li>
              ))}
            </Rows>
          )
        }
      </Loaded>
    </ListCard>
  );
}
