import type { InternRequestRow } from '@jazb/core/contract/intern-requests';
import {
  type AdToReview,
  decideOnAd,
  decideOnInternRequest,
} from '@jazb/core/contract/operator-publishing';
import type { Named } from '@jazb/core/contract/shapes';
import { jobLevels, optionText } from '@jazb/core/domain';
import { Badge, Box, Card, Heading, Inline, RichText, Stack, Text, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { InternFacts, RejectionReason, StatusBadge } from '../../publishers';
import { DecisionButtons, type DecisionOperation } from './decision-buttons';

interface RequestCardProps {
  request: Pick<AdToReview, 'id' | 'status' | 'reason' | 'requestedAt'> & { publisher: Named };
  title: string;
  facts?: (string | null | undefined)[];
  badge?: ReactNode;
  operation: DecisionOperation;
  children: ReactNode;
}

function RequestCard({
  request,
  title,
  facts = [],
  badge,
  operation,
  children,
}: RequestCardProps): ReactElement {
  const { t } = useLingui();
  const date = useFormat().date(request.requestedAt);
  const publisher = request.publisher.name;
  const line = [t`For ${publisher}`, ...facts, t`Requested on ${date}`].filter(Boolean);
  return (
    <Card as="li">
      <Stack gap={3}>
        <Inline justify="between" align="start">
          <Stack gap={1} css={{ flex: '1 1 280px' }}>
            <Inline>
              <Heading size="md">
                <bdi>{title}</bdi>
              </Heading>
              <StatusBadge status={request.status} />
              {badge}
            </Inline>
            <Inline css={{ gap: '0 $4' }}>
              {[...new Set(line)].map((fact) => (
                <Text key={fact} as="bdi" size="sm" tone="muted">
                  {fact}
                </Text>
              ))}
            </Inline>
          </Stack>
          <DecisionButtons request={request} operation={operation} />
        </Inline>
        <RejectionReason reason={request.reason} />
        {children}
      </Stack>
    </Card>
  );
}

export function AdCard({ request }: { request: AdToReview }): ReactElement {
  const { t, i18n } = useLingui();
  const { job, company, publisher, technology, level } = request;
  return (
    <RequestCard
      request={request}
      title={job.title}
      facts={[company.name, technology, optionText(jobLevels, level, i18n)]}
      badge={!job.isActive && <Badge>{t`Hidden: the job is inactive`}</Badge>}
      operation={decideOnAd}
    >
      <Text as="p" size="sm">
        <Text tone="muted">{t`Release conditions:`}</Text> <bdi>{publisher.conditions}</bdi>
      </Text>
      <details>
        <Text as="summary" size="sm" tone="accent" css={{ cursor: 'pointer' }}>
          {t`The ad's text`}
        </Text>
        <Box
          css={{
            marginBlockStart: '$2',
            padding: '$3',
            borderRadius: '$md',
            backgroundColor: '$canvas',
          }}
        >
          <RichText html={job.duties} />
        </Box>
      </details>
    </RequestCard>
  );
}

export function InternCard({
  request,
}: {
  request: InternRequestRow & { company: Named };
}): ReactElement {
  return (
    <RequestCard request={request} title={request.company.name} operation={decideOnInternRequest}>
      <InternFacts request={request} />
    </RequestCard>
  );
}
