import type { SittingRow } from '@jazb/core/contract/sittings';
import { optionText, type SittingState, sittingStates } from '@jazb/core/domain';
import { Badge, Button, Card, Inline, Row, Stack, Text, type Tone, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { SittingMenu } from './sitting-menu';

const tones: Record<SittingState, Tone> = {
  waiting: 'neutral',
  running: 'info',
  answered: 'success',
  expired: 'danger',
};

function resultPath({ id, test }: SittingRow, resumeId: number): string {
  return test.kind === 'custom'
    ? `/custom-test/answer/${test.id}/${resumeId}/${id}`
    : `/personality-test-answer/${test.id}/${resumeId}?sittingId=${id}`;
}

export function useSittingStory(): (sitting: SittingRow) => string {
  const { t } = useLingui();
  const format = useFormat();
  return ({ state, deadline, finishedAt, hasTimedOut }) => {
    // A deadline is the midnight that ends its last day.
    const date = finishedAt
      ? format.dateTime(finishedAt)
      : format.date(new Date(Date.parse(deadline) - 1));
    if (finishedAt) return hasTimedOut ? t`Its time ran out on ${date}` : t`Handed in on ${date}`;
    return state === 'expired'
      ? t`The deadline passed on ${date} without an answer`
      : t`Open until the end of ${date}`;
  };
}

interface SittingItemProps {
  sitting: SittingRow;
  resumeId: number;
  canManage: boolean;
}

export function SittingItem({ sitting, resumeId, canManage }: SittingItemProps): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const storyOf = useSittingStory();
  const { test, state, percent, ungradedCount, sentAt } = sitting;
  const date = sentAt && format.date(sentAt);

  return (
    <Card as="li" padding="sm">
      <Row align="start">
        <Stack grow gap={0}>
          <Inline>
            <Text as="bdi" weight="medium">
              {test.name}
            </Text>
            <Badge dot tone={tones[state]}>
              {optionText(sittingStates, state, i18n)}
            </Badge>
            {percent !== null && <Badge tone="accent">{format.percent(Math.round(percent))}</Badge>}
            {ungradedCount > 0 && <Badge tone="warning">{t`Needs grading`}</Badge>}
            {state === 'waiting' && !sentAt && <Badge tone="warning">{t`Not sent`}</Badge>}
          </Inline>
          <Text size="sm" tone="muted">
            {storyOf(sitting)}
          </Text>
          {date && state !== 'answered' && (
            <Text size="xs" tone="faint">{t`Last sent on ${date}`}</Text>
          )}
        </Stack>
        {state === 'answered' ? (
          <Button asChild size="sm">
            <Link to={resultPath(sitting, resumeId)}>
              {ungradedCount > 0 ? t`Grade it` : t`See the result`}
            </Link>
          </Button>
        ) : (
          canManage && <SittingMenu sitting={sitting} />
        )}
      </Row>
    </Card>
  );
}
