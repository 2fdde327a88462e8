import type { Board } from '@jazb/core/contract/pipeline';
import { Button, EmptyState } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useCan } from '../../shared';

export function FirstResume({ job }: { job: Board['job'] }): ReactElement {
  const { t } = useLingui();
  const canEmbed = useCan('integration.manage');
  const next = job.isActive
    ? canEmbed && { to: `/setting/integration?jobId=${job.id}`, label: t`Get the embed code` }
    : job.canEdit && { to: '/jobs', label: t`Jobs` };
  return (
    <EmptyState
      title={t`No resume has arrived yet`}
      description={
        job.isActive
          ? t`Put this job on your website, or share your careers page. Each application appears here as it arrives.`
          : t`Candidates can apply once this job is enabled in the list of jobs.`
      }
      action={
        next && (
          <Button asChild variant="primary">
            <Link to={next.to}>{next.label}</Link>
          </Button>
        )
      }
    />
  );
}
