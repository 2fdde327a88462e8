import type { ReasoningFindings } from '@jazb/core/contract/test-reports';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Row, Stack } from '../../layout/stack';
import { useNumberFormat } from '../../provider/use-number-format';
import { Text } from '../../text/text';
import { Bar, Histogram } from '../charts';
import { ChartRow, type FindingsProps, Prose, ReportCard } from '../report-parts';

const fewCandidates = 10;

function Rank({
  rank,
  correct,
}: {
  rank: NonNullable<ReasoningFindings['rank']>;
  correct: number;
}): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const [place, total] = [format.number(rank.place), format.number(rank.of)];
  if (rank.of === 1) {
    return (
      <ReportCard title={t`No rank yet`}>
        <p>{t`None of your company's other candidates has answered this test.`}</p>
      </ReportCard>
    );
  }
  return (
    <ReportCard
      title={t`Rank ${place} of ${total}`}
      description={t`Among all your company's candidates who have answered this test. The columns show how many got each number right, and the coloured one holds this candidate.`}
    >
      <Histogram counts={rank.counts} own={correct} />
      {rank.of < fewCandidates && (
        <Text size="sm" tone="muted">{t`With so few candidates, a rank says little.`}</Text>
      )}
    </ReportCard>
  );
}

function Part({ part }: { part: ReasoningFindings['parts'][number] }): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const [correct, total] = [format.number(part.correct), format.number(part.total)];
  const skipped = format.number(part.total - part.answered);
  return (
    <ChartRow>
      <Text weight="medium">{part.name}</Text>
      <Stack gap={1}>
        <Bar thick to={(100 * part.correct) / part.total} />
        <Row justify="between" css={{ fontSize: '$xs' }}>
          <Text weight="bold">{t`${correct} of ${total}`}</Text>
          {part.answered < part.total && <Text tone="muted">{t`${skipped} unanswered`}</Text>}
        </Row>
      </Stack>
    </ChartRow>
  );
}

export function Reasoning({ findings, isSelf }: FindingsProps<ReasoningFindings>): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const [correct, total] = [format.number(findings.correct), format.number(findings.total)];
  return (
    <>
      <ReportCard
        title={<Text size="xxl">{t`${correct} of ${total} correct`}</Text>}
        description={t`Guessing alone gets about one question in eight right.`}
      >
        <Stack as="ul">
          {findings.parts.map((part) => (
            <Part key={part.name} part={part} />
          ))}
        </Stack>
        <Prose reading={findings} isSelf={isSelf} />
      </ReportCard>
      {findings.rank && <Rank rank={findings.rank} correct={findings.correct} />}
    </>
  );
}
