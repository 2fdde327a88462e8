import { Button, Callout, Row, Stack } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { Uploads } from './use-uploads';

export function LeftOutFiles({
  uploads,
  batchId,
}: {
  uploads: Uploads;
  batchId: number;
}): ReactNode {
  const { t } = useLingui();
  const { leftOut, progress, send, stop } = uploads;
  const count = leftOut.length;
  if (count === 0) return null;
  const retriable = leftOut.filter(({ canRetry }) => canRetry).map(({ file }) => file);
  return (
    <Callout
      tone="warning"
      title={t`${plural(count, { one: '# file was not added', other: '# files were not added' })}`}
      action={
        !progress && (
          <Row>
            {retriable.length > 0 && (
              <Button size="sm" onClick={() => send(batchId, retriable)}>{t`Try again`}</Button>
            )}
            <Button size="sm" onClick={() => stop(true)}>{t`Close`}</Button>
          </Row>
        )
      }
    >
      <Stack
        as="ul"
        gap={0}
        tabIndex={0}
        css={{ maxHeight: 72, overflowY: 'auto', fontSize: '$sm' }}
      >
        {leftOut.map(({ file, reason }) => (
          <li key={`${file.name} ${file.size} ${file.lastModified} ${reason}`}>
            <bdi>{file.name}</bdi>: {reason}
          </li>
        ))}
      </Stack>
    </Callout>
  );
}
