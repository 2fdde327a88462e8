import { getJob, type Job } from '@jazb/core/contract/jobs';
import { ownBoard } from '@jazb/core/domain';
import {
  Button,
  Card,
  CopyButton,
  EmptyState,
  Field,
  Inline,
  Row,
  Stack,
  TextInput,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { CircleCheck, CodeXml, Megaphone, Pencil, SquareKanban } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Loaded, Page, useCan, useOperation } from '../../shared';
import { usePublicLink } from './use-public-link';

function NextSteps({ job }: { job: Job }): ReactElement {
  const { t } = useLingui();
  const { id, isActive, permissions } = job;
  const { title } = job.data;
  const link = usePublicLink(id);
  const canEmbed = useCan('integration.manage');
  return (
    <Card padding="lg">
      <Stack gap={5} css={{ maxWidth: 560, marginInline: 'auto', paddingBlockEnd: '$6' }}>
        <div role="status">
          <EmptyState
            compact
            titleAs="h2"
            tone={isActive ? 'success' : 'neutral'}
            icon={<CircleCheck />}
            title={isActive ? t`“${title}” is published` : t`“${title}” is saved as inactive`}
            description={
              isActive
                ? t`Share its link or put it on your site. Resumes arrive in its pipeline.`
                : t`Candidates cannot see it until you activate it from the list of jobs.`
            }
          />
        </div>
        {isActive && link && (
          <Field label={t`Public link`}>
            <Row>
              <TextInput readOnly dir="ltr" value={link} css={{ flex: 1 }} />
              <CopyButton text={link} />
            </Row>
          </Field>
        )}
        {permissions.canEdit && (
          <Button asChild variant={isActive ? 'primary' : 'secondary'} icon={<Megaphone />}>
            <Link to={`/jobs/publishers?jobId=${id}&publisherId=${ownBoard.publisherId}`}>
              {t`Show it on job boards and publishers`}
            </Link>
          </Button>
        )}
        <Inline justify="center" css={{ '& > *': { flex: '1 1 auto' } }}>
          {canEmbed && (
            <Button asChild icon={<CodeXml />}>
              <Link to={`/setting/integration?jobId=${id}`}>{t`Get the embed code`}</Link>
            </Button>
          )}
          {permissions.canViewResumes && (
            <Button asChild icon={<SquareKanban />}>
              <Link to={`/jobs/pipeline?jobId=${id}`}>{t`Open the pipeline`}</Link>
            </Button>
          )}
          {permissions.canEdit && (
            <Button asChild icon={<Pencil />}>
              <Link to={`/jobs/edit?jobId=${id}`}>{t`Edit`}</Link>
            </Button>
          )}
        </Inline>
      </Stack>
    </Card>
  );
}

export function JobCreated({ jobId }: { jobId: number }): ReactElement {
  const { t } = useLingui();
  return (
    <Page title={t`New job`} back={{ to: '/jobs', label: t`Jobs` }}>
      <Loaded query={useOperation(getJob, { id: jobId })}>
        {(job) => <NextSteps job={job} />}
      </Loaded>
    </Page>
  );
}
