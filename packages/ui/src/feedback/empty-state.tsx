import { Inbox } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Inline, Stack } from '../layout/stack';
import { Heading, Text } from '../text/text';
import { softTones, type Tone } from '../theme/mixins';
import { styled } from '../theme/stitches';

const Emblem = styled('div', {
  display: 'grid',
  placeItems: 'center',
  width: 48,
  height: 48,
  marginBlockEnd: '$2',
  borderRadius: '$lg',
  '& svg': { width: 22, height: 22 },
  variants: { tone: softTones },
});

export interface EmptyStateProps {
  title: ReactNode;
  description?: ReactNode;
  icon?: ReactNode;
  tone?: Tone;
  /** What to do next. */
  action?: ReactNode;
  compact?: boolean;
  /** `h1` when the state is the whole page. */
  titleAs?: 'h1' | 'h2' | 'h3' | 'p';
}

export function EmptyState({
  title,
  description,
  icon = <Inbox />,
  tone = 'accent',
  action,
  compact,
  titleAs = 'h2',
}: EmptyStateProps): ReactElement {
  return (
    <Stack
      gap={1}
      align="center"
      css={{ padding: compact ? '$6 $4' : '$12 $4', textAlign: 'center' }}
    >
      <Emblem tone={tone}>{icon}</Emblem>
      <Heading as={titleAs} size={compact ? 'md' : 'lg'}>
        {title}
      </Heading>
      {description && (
        <Text tone="muted" css={{ maxWidth: 420 }}>
          {description}
        </Text>
      )}
      {action && (
        <Inline justify="center" css={{ marginBlockStart: '$3' }}>
          {action}
        </Inline>
      )}
    </Stack>
  );
}
