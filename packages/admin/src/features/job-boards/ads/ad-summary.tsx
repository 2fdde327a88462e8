import type { JobBinding } from '@jazb/core/contract/job-bindings';
import { bindingStatus, jobCodeOf } from '@jazb/core/domain';
import { Badge, Inline, Ltr, Row, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { BoardLogo } from '../board-logo';
import { WaitingMail } from '../waiting-mail';

export function isExpired({ status }: JobBinding): boolean {
  return status !== bindingStatus.enabled;
}

function LinkedJob({ ad, shownJobId }: AdSummaryProps): ReactNode {
  const { t } = useLingui();
  if (!ad.jobId) return null;
  if (ad.jobId === shownJobId) return <Badge dot tone="success">{t`Connected to this job`}</Badge>;
  const title = `\u2068${ad.linkedJobTitle}\u2069`;
  return (
    <Badge tone="info">
      {ad.linkedJobTitle ? t`Connected to “${title}”` : t`Connected to another job`}
    </Badge>
  );
}

interface AdSummaryProps {
  ad: JobBinding;
  shownJobId?: number;
}

export function AdSummary({ ad, shownJobId }: AdSummaryProps): ReactElement {
  const { t } = useLingui();
  const { jobTitle, jobBoard, jobboardAccount, code, waitingCount } = ad;
  return (
    <Row gap={3} css={{ flex: '1 1 240px' }}>
      <BoardLogo board={jobBoard} />
      <Stack gap={0}>
        <Inline css={{ rowGap: 2 }}>
          <Text as="bdi" weight="medium">
            {jobTitle}
          </Text>
          {isExpired(ad) && <Badge>{t`Expired`}</Badge>}
          <LinkedJob ad={ad} shownJobId={shownJobId} />
        </Inline>
        <Text as="div" size="sm" tone="muted">
          <Inline gap={3} css={{ rowGap: 0 }}>
            <span>{jobBoard.name}</span>
            <bdi>{jobboardAccount.username}</bdi>
            {code && (
              <span>
                {t`Ad code`}: <Ltr>{jobCodeOf(code)}</Ltr>
              </span>
            )}
            <WaitingMail count={waitingCount} adTitle={jobTitle} />
          </Inline>
        </Text>
      </Stack>
    </Row>
  );
}
