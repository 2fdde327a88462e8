import type { StyleFindings } from '@jazb/core/contract/test-reports';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Box, Row, Stack } from '../../layout/stack';
import { Ltr, Text } from '../../text/text';
import { SignedBar } from '../charts';
import { ChartRow, type FindingsProps, Prose, ReportCard } from '../report-parts';
import { SignedScore } from '../signed-score';

export function WorkStyle({ findings, isSelf }: FindingsProps<StyleFindings>): ReactElement {
  const { t } = useLingui();
  return (
    <>
      <ReportCard
        title={t`At a glance`}
        description={t`Each score is how often a style was chosen as “most like me”, less how often as “least like me”. The line in the middle is zero.`}
      >
        <Stack as="ul">
          {findings.styles.map(({ id, name, meaning, score }) => (
            <ChartRow key={id}>
              <Stack gap={0}>
                <Text weight="bold">
                  {name} <Ltr>({id})</Ltr>
                </Text>
                <Text size="xs" tone="muted">
                  {meaning}
                </Text>
              </Stack>
              <Row>
                <Box grow>
                  <SignedBar thick value={score} range={findings.range} />
                </Box>
                <Text weight="bold" align="end" css={{ width: 36 }}>
                  <SignedScore value={score} />
                </Text>
              </Row>
            </ChartRow>
          ))}
        </Stack>
      </ReportCard>
      {findings.leading.map(({ name, ...reading }) => (
        <ReportCard key={name} title={t`Stands out: ${name}`}>
          <Prose reading={reading} isSelf={isSelf} />
        </ReportCard>
      ))}
      {findings.even && (
        <ReportCard title={t`No leading style`}>
          <Prose reading={findings.even} isSelf={isSelf} />
        </ReportCard>
      )}
      {findings.least.length > 0 && (
        <ReportCard title={t`Used less`}>
          {findings.least.map(({ name, text }) => (
            <p key={name}>
              <Text weight="bold">{name}:</Text> {text}
            </p>
          ))}
        </ReportCard>
      )}
    </>
  );
}
