import type { ReactElement, ReactNode } from 'react';
import { Heading, Text } from '../text/text';
import { colorTransition } from '../theme/mixins';
import { styled } from '../theme/stitches';
import { Inline, Stack } from './stack';

export const Card = styled('div', {
  display: 'block',
  minWidth: 0,
  padding: '$4',
  border: '1px solid $border',
  borderRadius: '$lg',
  backgroundColor: '$surface',
  boxShadow: '$sm',
  variants: {
    padding: {
      none: { padding: 0, overflow: 'hidden' },
      sm: { padding: '$3' },
      md: { padding: '$4' },
      lg: { '@sm': { padding: '$6' } },
    },
    interactive: {
      true: {
        cursor: 'pointer',
        transition: colorTransition,
        '&:hover': { borderColor: '$borderStrong' },
      },
    },
  },
});

export interface CardHeaderProps {
  title: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
}

export function CardHeader({ title, description, actions }: CardHeaderProps): ReactElement {
  return (
    <Inline
      justify="between"
      align="start"
      css={{ '&:not(:last-child)': { marginBlockEnd: '$4' } }}
    >
      <Stack gap={0} css={{ flex: '1 1 160px' }}>
        <Heading>{title}</Heading>
        {description && (
          <Text size="sm" tone="muted">
            {description}
          </Text>
        )}
      </Stack>
      {actions && <Inline>{actions}</Inline>}
    </Inline>
  );
}
