import type { PublisherRow } from '@jazb/core/contract/publishers';
import { Badge, Button, Card, Heading, Inline, Ltr, Row, Stack, Text, TextLink } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { ExternalLink, Globe } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { AcceptanceBadge, FeeBadge, Results } from '../parts';
import { PublisherMark } from '../publisher-mark';

export function requestCountOf({ requestCounts }: PublisherRow): number {
  return requestCounts.approved + requestCounts.waiting + requestCounts.rejected;
}

function Holdings({ publisher }: { publisher: PublisherRow }): ReactElement {
  const { t } = useLingui();
  const { approved, waiting, rejected } = publisher.requestCounts;
  const hasResults = approved + publisher.visitCount + publisher.resumeCount > 0;
  return (
    <Inline css={{ gap: '$1 $2' }}>
      {approved > 0 && (
        <Badge
          dot
          tone="success"
        >{t`${plural(approved, { one: '# approved', other: '# approved' })}`}</Badge>
      )}
      {waiting > 0 && (
        <Badge
          dot
          tone="warning"
        >{t`${plural(waiting, { one: '# in review', other: '# in review' })}`}</Badge>
      )}
      {rejected > 0 && (
        <Badge
          dot
          tone="danger"
        >{t`${plural(rejected, { one: '# rejected', other: '# rejected' })}`}</Badge>
      )}
      {hasResults && <Results of={publisher} />}
      {!hasResults && requestCountOf(publisher) === 0 && (
        <Text size="sm" tone="muted">{t`You have no ad here.`}</Text>
      )}
    </Inline>
  );
}

export interface PublisherCardProps {
  publisher: PublisherRow;
  onShowRequests: () => void;
  onAskForInterns: () => void;
}

export function PublisherCard({
  publisher,
  onShowRequests,
  onAskForInterns,
}: PublisherCardProps): ReactElement {
  const { t } = useLingui();
  const { id, name, description, conditions, site, jobsPage } = publisher;
  return (
    <Card as="li" css={{ display: 'flex', flexDirection: 'column', gap: '$3' }}>
      <Row gap={3} align="start">
        <PublisherMark publisher={publisher} />
        <Stack gap={0}>
          <Heading size="md">
            <bdi>{name}</bdi>
          </Heading>
          <Text size="sm" tone="muted">
            <bdi>{description}</bdi>
          </Text>
        </Stack>
      </Row>
      <Inline gap={1}>
        <FeeBadge publisher={publisher} />
        <AcceptanceBadge publisher={publisher} />
        {publisher.isHosted && <Badge>{t`Hosted by Jazb`}</Badge>}
        {publisher.takesInterns && <Badge tone="info">{t`Introduces interns`}</Badge>}
      </Inline>
      <Text as="p" size="sm" css={{ flex: 1 }}>
        <Text tone="muted">{t`Release conditions:`}</Text>
        <Text dir="auto" css={{ display: 'block' }}>
          {conditions}
        </Text>
      </Text>
      <Inline css={{ gap: '$1 $4', fontSize: '$sm' }}>
        {site && (
          <TextLink external href={site}>
            <Globe size={14} /> <Ltr>{site.replace(/^https?:\/\//, '')}</Ltr>
          </TextLink>
        )}
        {jobsPage && (
          <TextLink external href={jobsPage}>
            <ExternalLink size={14} /> {t`Jobs page`}
          </TextLink>
        )}
      </Inline>
      <Stack gap={3} css={{ paddingBlockStart: '$3', borderBlockStart: '1px solid $border' }}>
        <Holdings publisher={publisher} />
        <Inline gap={1}>
          <Button asChild size="sm">
            <Link to={`/jobs/publishers?publisherId=${id}`}>{t`Publish an ad`}</Link>
          </Button>
          {publisher.takesInterns && (
            <Button size="sm" onClick={onAskForInterns}>{t`Ask for interns`}</Button>
          )}
          {requestCountOf(publisher) > 0 && (
            <Button size="sm" variant="ghost" onClick={onShowRequests}>{t`Our ads`}</Button>
          )}
        </Inline>
      </Stack>
    </Card>
  );
}
