// What the directory and a job's page both say of a publisher or a request.
import { matchesSearch } from '@jazb/core';
import type { PublisherRow } from '@jazb/core/contract/publishers';
import { optionText, type PublicationStatus, publicationStatuses } from '@jazb/core/domain';
import { Badge, Stack, styled, Text, type Tone, useNumberFormat } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';

const tones: Record<PublicationStatus, Tone> = {
  waiting: 'warning',
  approved: 'success',
  rejected: 'danger',
  cancelled: 'neutral',
};

/** A list whose items are ruled off from each other. */
export const Rows = styled(Stack, {
  gap: 0,
  '& > li': { paddingBlock: '$3' },
  '& > li + li': { borderBlockStart: '1px solid $border' },
  '& > li:first-child': { paddingBlockStart: 0 },
  '& > li:last-child': { paddingBlockEnd: 0 },
});

export function searchPublishers(all: PublisherRow[], query: string | null): PublisherRow[] {
  return all.filter(({ name, description, conditions, site }) =>
    matchesSearch(query ?? '', [name, description, conditions, site].join(' ')),
  );
}

export function StatusBadge({ status }: { status: PublicationStatus }): ReactElement {
  const { i18n } = useLingui();
  return (
    <Badge dot tone={tones[status]}>
      {optionText(publicationStatuses, status, i18n)}
    </Badge>
  );
}

export function AcceptanceBadge({ publisher }: { publisher: PublisherRow }): ReactElement {
  const { t } = useLingui();
  return publisher.acceptsAtOnce ? (
    <Badge tone="accent">{t`Accepts at once`}</Badge>
  ) : (
    <Badge>{t`Reviews first`}</Badge>
  );
}

export function FeeBadge({ publisher: { fee } }: { publisher: PublisherRow }): ReactNode {
  const format = useNumberFormat();
  return fee > 0 && <Badge tone="warning">{format.tomans(fee)}</Badge>;
}

export function RejectionReason({ reason }: { reason: string | null }): ReactNode {
  const { t } = useLingui();
  return (
    reason && (
      <Text as="p" size="sm" tone="danger">
        {t`Reason for rejection:`} <bdi>{reason}</bdi>
      </Text>
    )
  );
}

export function Results({
  of: { visitCount, resumeCount },
}: {
  of: Pick<PublisherRow, 'visitCount' | 'resumeCount'>;
}): ReactElement {
  const { t } = useLingui();
  return (
    <Text size="sm" tone="muted">
      {t`${plural(visitCount, { one: '# visit', other: '# visits' })} and ${plural(resumeCount, { one: '# resume', other: '# resumes' })}`}
    </Text>
  );
}
