import type { PublicationRow } from '@jazb/core/contract/publishers';
import { jobLevels, optionText } from '@jazb/core/domain';
import { Badge, Button, Inline, Stack, Text, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ExternalLink } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { RejectionReason, Results, StatusBadge } from './parts';

export interface PublicationItemProps {
  publication: PublicationRow;
  /** The publisher in a job's list, and the job in a publisher's. */
  title: ReactNode;
  actions?: ReactNode;
}

export function PublicationItem({
  publication,
  title,
  actions,
}: PublicationItemProps): ReactElement {
  const { t, i18n } = useLingui();
  const { status, job, technology, level, adUrl, visitCount, resumeCount } = publication;
  const date = useFormat().date(publication.requestedAt);
  const facts = [technology, optionText(jobLevels, level, i18n)].filter(Boolean);
  return (
    <Inline as="li" justify="between">
      <Stack gap={1} css={{ flex: '1 1 260px' }}>
        <Inline>
          <Text weight="medium">{title}</Text>
          <StatusBadge status={status} />
          {status === 'approved' && !job.isActive && (
            <Badge>{t`Hidden: the job is inactive`}</Badge>
          )}
        </Inline>
        <Inline css={{ gap: '0 $4' }}>
          {[t`Requested on ${date}`, ...facts].map((fact) => (
            <Text key={fact} as="bdi" size="sm" tone="muted">
              {fact}
            </Text>
          ))}
          {(status === 'approved' || visitCount + resumeCount > 0) && <Results of={publication} />}
        </Inline>
        <RejectionReason reason={publication.reason} />
      </Stack>
      <Inline gap={1}>
        {adUrl && (
          <Button asChild size="sm" icon={<ExternalLink />}>
            <a href={adUrl} target="_blank" rel="noreferrer">{t`See the ad`}</a>
          </Button>
        )}
        {actions}
      </Inline>
    </Inline>
  );
}
