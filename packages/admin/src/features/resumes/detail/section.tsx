import { Heading, Stack } from '@jazb/ui';
import type { ReactElement, ReactNode } from 'react';

export function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Stack gap={2} css={{ paddingBlockStart: '$4', borderBlockStart: '1px solid $border' }}>
      <Heading size="md">{title}</Heading>
      {children}
    </Stack>
  );
}
