import type { JobRow } from '@jazb/core/contract/jobs';
import { cooperationTypes, optionText } from '@jazb/core/domain';
import {
  Badge,
  Card,
  Heading,
  Inline,
  placeName,
  Row,
  Stack,
  styled,
  useFormat,
  useLocale,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Building2, CalendarClock, Clock, MapPin } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Funnel } from './funnel';
import { JobMenu } from './job-menu';
import type { SetJobStatus } from './use-job-status';

const Root = styled(Card, {
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'start',
  gap: '$3 $4',
  '@md': { gridTemplateColumns: 'minmax(0, 1fr) 320px auto', alignItems: 'center' },
});

const FunnelCell = styled('div', { '@belowMd': { gridArea: '2 / 1 / 3 / -1' } });

// The title's link covers the card, and the menu sits above it.
const CardLink = styled(Link, { '&::after': { content: '""', position: 'absolute', inset: 0 } });

const Facts = styled(Inline, {
  gap: '0 $4',
  color: '$textMuted',
  fontSize: '$sm',
  '& svg': { flex: 'none', width: 14, height: 14 },
});

export function JobCard({ job, onStatus }: { job: JobRow; onStatus: SetJobStatus }): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const locale = useLocale();
  const { canViewResumes } = job.permissions;
  const title = <bdi>{job.title}</bdi>;
  const closingTime = job.deactivateAt && format.dateTime(job.deactivateAt);

  return (
    <Root as="li" interactive={canViewResumes}>
      <Stack gap={1}>
        <Inline css={{ rowGap: 0 }}>
          <Heading size="md">
            {canViewResumes ? (
              <CardLink to={`/jobs/pipeline?jobId=${job.id}`}>{title}</CardLink>
            ) : (
              title
            )}
          </Heading>
          <Badge dot tone={job.isActive ? 'success' : 'neutral'}>
            {job.isActive ? t`Active` : t`Inactive`}
          </Badge>
          {job.isRemote && <Badge tone="info">{t`Remote`}</Badge>}
        </Inline>
        <Facts>
          <Row gap={1}>
            <MapPin /> {placeName(job, locale)}
          </Row>
          <Row gap={1}>
            <Clock /> {optionText(cooperationTypes, job.cooperationTypeId, i18n)}
          </Row>
          {job.department && (
            <Row gap={1}>
              <Building2 /> <bdi>{job.department.name}</bdi>
            </Row>
          )}
          {closingTime && (
            <Row gap={1} css={{ color: '$warningText' }}>
              <CalendarClock /> {t`Deactivates on ${closingTime}`}
            </Row>
          )}
        </Facts>
      </Stack>
      <FunnelCell>{canViewResumes && <Funnel counts={job.resumeCounts} />}</FunnelCell>
      <JobMenu job={job} onStatus={onStatus} />
    </Root>
  );
}
