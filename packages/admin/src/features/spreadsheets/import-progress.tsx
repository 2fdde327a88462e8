import type { ResumeImport } from '@jazb/core/contract/spreadsheets';
import { Card, Progress, Stack, Text, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';

export function ImportProgress({ sheet }: { sheet: ResumeImport }): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const { ready, waiting, skipped, added } = sheet.counts;
  const { label, value, max } =
    sheet.status === 'adding'
      ? { label: t`Adding resumes`, value: added, max: added + ready }
      : { label: t`Checking rows`, value: ready + waiting + skipped, max: sheet.rowCount };
  const [done, total] = [value, max].map(format.number);
  return (
    <Card padding="lg">
      <Stack gap={3}>
        <Progress label={label} value={value} max={max} valueText={t`${done} of ${total}`} />
        <Text size="sm" tone="muted">{t`You can leave this page: the work goes on.`}</Text>
      </Stack>
    </Card>
  );
}
