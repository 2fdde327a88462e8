import type { ResumeCard } from '@jazb/core/contract/scores';
import { Badge, Inline, Row, Stack, Text, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { ScoreFigure, useScoreFormat } from './score-figure';

export function ReviewerScore({ score }: { score: ResumeCard['scores'][number] }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const formatScore = useScoreFormat();
  return (
    <Stack as="li" gap={1} css={{ paddingBlockStart: '$3', borderBlockStart: '1px solid $border' }}>
      <Row>
        <Inline grow css={{ rowGap: 0 }}>
          <Text weight="medium">
            <bdi>{score.isMine ? t`Your score` : score.reviewerName}</bdi>
          </Text>
          {score.isByGuest && <Badge tone="info">{t`Guest expert`}</Badge>}
          <Text size="xs" tone="faint">
            {format.relativeTime(score.at)}
          </Text>
        </Inline>
        <ScoreFigure score={score.total} />
      </Row>
      <Inline as="ul" gap={1}>
        {score.items.map((item) => (
          <Badge as="li" key={item.competencyId}>
            <bdi>{item.name}</bdi>
            <Text tone="default" weight="bold">
              {formatScore(item.score)}
            </Text>
          </Badge>
        ))}
      </Inline>
      {score.description && (
        <Text multiline size="sm" tone="muted">
          {score.description}
        </Text>
      )}
    </Stack>
  );
}
