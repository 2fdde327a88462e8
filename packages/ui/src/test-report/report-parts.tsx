import type { Reading } from '@jazb/core/contract/test-reports';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { Card, CardHeader, type CardHeaderProps } from '../layout/card';
import { Stack } from '../layout/stack';
import { Heading, Text } from '../text/text';
import { styled } from '../theme/stitches';

export interface FindingsProps<Findings> {
  findings: Findings;
  /** The reader is the person who took the test. */
  isSelf: boolean;
}

export function ReportCard({
  children,
  ...header
}: CardHeaderProps & { children: ReactNode }): ReactElement {
  return (
    <Card
      as="section"
      padding="lg"
      css={{ breakInside: 'avoid', '@media print': { padding: '$4' } }}
    >
      <CardHeader {...header} />
      <Stack>{children}</Stack>
    </Card>
  );
}

const Advice = styled('p', {
  paddingInlineStart: '$3',
  borderInlineStart: '3px solid $accentBorder',
});

export function Prose({ reading, isSelf }: { reading: Reading; isSelf: boolean }): ReactElement {
  const { t } = useLingui();
  return (
    <Stack gap={3}>
      <p>{reading.text}</p>
      <Advice>
        <Text weight="bold">{isSelf ? t`Something to try:` : t`Ask in the interview:`}</Text>{' '}
        {reading.advice}
      </Advice>
    </Stack>
  );
}

/** A name, and its chart beside it or, on a phone, below it. */
export const ChartRow = styled('li', {
  display: 'grid',
  alignItems: 'center',
  gap: '$1 $4',
  '@sm': { gridTemplateColumns: '220px minmax(0, 1fr)' },
});

export function Limits({ limits }: { limits: string[] }): ReactElement {
  const { t } = useLingui();
  return (
    <Stack as="section" gap={1} css={{ breakInside: 'avoid' }}>
      <Heading size="md">{t`Before you rely on this`}</Heading>
      <Text as="ul" size="sm" tone="muted" css={{ margin: 0, paddingInlineStart: '$5' }}>
        {limits.map((limit) => (
          <li key={limit}>{limit}</li>
        ))}
      </Text>
    </Stack>
  );
}
