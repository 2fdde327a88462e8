import { Heading, Stack, styled, Text } from '@jazb/ui';
import type { ReactElement, ReactNode } from 'react';
import { PublicLayout, usePageTitle } from '../../shared';
import { Showcase } from './showcase';

const Split = styled('div', {
  backgroundColor: '$surface',
  '@lg': { display: 'grid', gridTemplateColumns: 'minmax(480px, 5fr) 6fr' },
});

export interface AuthPageProps {
  title: string;
  description?: ReactNode;
  /** The way to a neighbouring page. */
  footer?: ReactNode;
  children: ReactNode;
}

export function AuthPage({ title, description, footer, children }: AuthPageProps): ReactElement {
  usePageTitle(title);
  return (
    <Split>
      <PublicLayout>
        <Stack gap={6}>
          <Stack gap={1}>
            <Heading as="h1" size="xxl">
              {title}
            </Heading>
            {description && (
              <Text as="p" tone="muted">
                {description}
              </Text>
            )}
          </Stack>
          {children}
          {footer && (
            <Text as="p" tone="muted" align="center">
              {footer}
            </Text>
          )}
        </Stack>
      </PublicLayout>
      <Showcase />
    </Split>
  );
}
