import type { Board } from '@jazb/core/contract/pipeline';
import { IconButton, Row } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { CodeXml, Pencil, Zap } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router';
import { useCan } from '../../shared';
import { JobSelect } from '../../shared/catalogue';
import { AddResumesMenu, ExportButton, type Filter } from '../resume-list';
import { useRulesPath } from './step-mark';

interface JobActionsProps {
  job: Board['job'] | undefined;
  /** What is shown, for the export. */
  filter: Filter;
}

export function JobActions({ job, filter }: JobActionsProps): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const canEmbed = useCan('integration.manage');
  const rulesPath = useRulesPath(job);
  return (
    <Row css={{ '@phone': { width: 'calc(100vw - 32px)' } }}>
      <JobSelect
        aria-label={t`Go to another job`}
        placeholder={t`Go to another job`}
        value={null}
        onChange={(id) => navigate(`/jobs/pipeline?jobId=${id}`)}
        css={{ '@sm': { width: 220 } }}
      />
      {job?.canEdit && (
        <IconButton asChild variant="secondary" label={t`Edit the job`} icon={<Pencil />}>
          <Link to={`/jobs/edit?jobId=${job.id}`} />
        </IconButton>
      )}
      {rulesPath && (
        <IconButton
          asChild
          variant="secondary"
          label={t`Step rules`}
          icon={<Zap />}
          css={{ '@phone': { display: 'none' } }}
        >
          <Link to={rulesPath} />
        </IconButton>
      )}
      {job && canEmbed && (
        <IconButton
          asChild
          variant="secondary"
          label={t`Embed code`}
          icon={<CodeXml />}
          css={{ '@phone': { display: 'none' } }}
        >
          <Link to={`/setting/integration?jobId=${job.id}`} />
        </IconButton>
      )}
      {job && <ExportButton filter={filter} />}
      {job?.canAddResumes && <AddResumesMenu jobId={job.id} />}
    </Row>
  );
}
