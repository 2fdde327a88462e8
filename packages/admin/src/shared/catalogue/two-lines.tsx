import { Stack, Text } from '@jazb/ui';
import type { ReactElement, ReactNode } from 'react';

const cell = {
  alignItems: 'flex-start',
  width: 'max-content',
  maxWidth: 220,
  whiteSpace: 'normal',
  '& > *': { maxWidth: '100%' },
  'td:first-child > &': { width: 'auto', maxWidth: 'none' },
  '@phone': { 'td[data-label] > &': { alignItems: 'flex-end', textAlign: 'end' } },
};

/** A table's value, with a quieter one under it. */
export function TwoLines({ first, second }: { first: ReactNode; second: ReactNode }): ReactElement {
  return (
    <Stack gap={0} css={cell}>
      {first && <Text as="bdi">{first}</Text>}
      {second && (
        <Text as="bdi" size="sm" tone="muted">
          {second}
        </Text>
      )}
    </Stack>
  );
}
