import type { TypeFindings } from '@jazb/core/contract/test-reports';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Badge } from '../../display/badge';
import { Inline, Row, Stack } from '../../layout/stack';
import { useNumberFormat } from '../../provider/use-number-format';
import { Ltr, Text } from '../../text/text';
import { Bar } from '../charts';
import { ChartRow, type FindingsProps, Prose, ReportCard } from '../report-parts';

function Axis({ axis }: { axis: TypeFindings['axes'][number] }): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const firstShare = axis.sides[0]?.share ?? 0;
  return (
    <ChartRow css={{ alignItems: 'start' }}>
      <Inline>
        <Text weight="bold">{axis.name}</Text>
        {axis.isUnclear && <Badge tone="warning">{t`Unclear`}</Badge>}
      </Inline>
      <Stack gap={1}>
        <Row justify="between">
          {axis.sides.map(({ letter, name, share }) => {
            const isClear = share > 50 && !axis.isUnclear;
            return (
              <Text
                key={letter}
                tone={isClear ? 'accent' : 'muted'}
                weight={isClear ? 'bold' : 'regular'}
              >
                {name} <Ltr>({letter})</Ltr> <bdi>{format.percent(share)}</bdi>
              </Text>
            );
          })}
        </Row>
        <Bar
          thick
          hasCentre
          muted={axis.isUnclear}
          from={firstShare > 50 ? 0 : 100}
          to={firstShare}
        />
        <Text size="sm" tone="muted">
          {axis.text}
        </Text>
      </Stack>
    </ChartRow>
  );
}

export function Type({ findings, isSelf }: FindingsProps<TypeFindings>): ReactElement {
  const { t } = useLingui();
  return (
    <>
      <ReportCard
        title={
          <Inline as="span" gap={3} align="baseline">
            <Text size="xxl" tone="accent">
              <Ltr>{findings.code}</Ltr>
            </Text>
            <Text size="xl">{findings.name}</Text>
          </Inline>
        }
      >
        <Prose reading={findings} isSelf={isSelf} />
        {findings.neighbours.length > 0 && (
          <Inline>
            <Text
              size="sm"
              tone="muted"
            >{t`This type is not clear-cut. One different answer would have given:`}</Text>
            {findings.neighbours.map(({ code, name }) => (
              <Badge key={code}>
                <Ltr>{code}</Ltr> {name}
              </Badge>
            ))}
          </Inline>
        )}
      </ReportCard>
      <ReportCard
        title={t`The four preferences`}
        description={t`The share of answers that fell on each side.`}
      >
        <Stack as="ul" gap={6}>
          {findings.axes.map((axis) => (
            <Axis key={axis.name} axis={axis} />
          ))}
        </Stack>
      </ReportCard>
    </>
  );
}
