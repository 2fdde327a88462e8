import type { Board } from '@jazb/core/contract/pipeline';
import { Button, CopyButton, EmptyState, Inline } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { CodeXml, Files } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useCan } from '../../shared';
import { usePublicLink } from '../jobs';

export function FirstResume({ job }: { job: Board['job'] }): ReactElement {
  const { t } = useLingui();
  const canEmbed = useCan('integration.manage');
  const link = usePublicLink(job.id);

  return (
    <EmptyState
      title={t`No resume has arrived yet`}
      description={
        job.isActive
          ? t`Put this job on your website, or share your careers page. Each application appears here as it arrives.`
          : t`Candidates can apply once this job is active.`
      }
      action={
        <Inline justify="center">
          {job.isActive && link && <CopyButton text={link} label={t`Copy the public link`} />}
          {job.isActive && canEmbed && (
            <Button asChild icon={<CodeXml />}>
              <Link to={`/setting/integration?jobId=${job.id}`}>{t`Get the embed code`}</Link>
            </Button>
          )}
          {job.canAddResumes && (
            <Button asChild icon={<Files />}>
              <Link
                to={`/resumes/mass-upload?jobId=${job.id}`}
              >{t`Upload the resumes you have`}</Link>
            </Button>
          )}
        </Inline>
      }
    />
  );
}
