import type { UploadRow } from '@jazb/core/contract/mass-upload';
import { Button, Grid, Progress, Row, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { Uploads } from './use-uploads';

export function BatchProgress({
  uploads,
  rows,
}: {
  uploads: Uploads;
  rows: UploadRow[];
}): ReactNode {
  const { t } = useLingui();
  const format = useFormat();
  const { progress } = uploads;
  const readCount = rows.filter(({ status }) => status !== 'waiting').length;
  if (!progress && readCount === rows.length) return null;

  function share(part: number, whole: number): { value: number; max: number; valueText: string } {
    const [done, total] = [format.number(Math.floor(part)), format.number(whole)];
    return { value: part, max: whole, valueText: t`${done} of ${total}` };
  }

  return (
    <Grid columns={2} align="end">
      {progress && (
        <Row align="end">
          <Progress label={t`Uploading the files`} {...share(progress.sent, progress.total)} />
          <Button size="sm" onClick={() => uploads.stop()}>{t`Stop`}</Button>
        </Row>
      )}
      {rows.length > 0 && (
        <Progress label={t`Reading the files`} {...share(readCount, rows.length)} />
      )}
    </Grid>
  );
}
