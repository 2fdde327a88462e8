import { Button, Card, EmptyState } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { BriefcaseBusiness, Plus, SearchX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { useCan } from '../../../shared';

export function NewJobButton(): ReactNode {
  const { t } = useLingui();
  return (
    useCan('jobs.create') && (
      <Button asChild variant="primary" icon={<Plus />}>
        <Link to="/jobs/create">{t`New job`}</Link>
      </Button>
    )
  );
}

export function NoJobs(): ReactElement {
  const { t } = useLingui();
  const canCreate = useCan('jobs.create');
  return (
    <Card>
      <EmptyState
        icon={<BriefcaseBusiness />}
        title={canCreate ? t`Hiring starts with a job` : t`You are not on any job's team yet`}
        description={
          canCreate
            ? t`Write a title and a few lines. You get a page to share and a code for your site, and resumes arrive in the job's pipeline.`
            : t`A job appears here when a colleague adds you to its team.`
        }
        action={canCreate && <NewJobButton />}
      />
    </Card>
  );
}

export function NoMatchingJobs(): ReactElement {
  const { t } = useLingui();
  return (
    <EmptyState
      tone="neutral"
      icon={<SearchX />}
      title={t`No job matches these filters`}
      description={t`Try part of a title, a category or a city.`}
      action={
        <Button asChild>
          <Link to="/jobs" replace>{t`Show all jobs`}</Link>
        </Button>
      }
    />
  );
}
