import { Card, Heading, Stack, Text, TextLink } from '@jazb/ui';
import { usePageTitle, useSearchParam } from '@jazb/ui/app';
import type { ReactElement, ReactNode } from 'react';
import { Link, type To } from 'react-router';

/** Another of these pages, from which the user still returns to where they came from. */
export function useAuthPath(): (pathname: string) => To {
  const [next] = useSearchParam('next');
  return (pathname) => ({ pathname, search: next ? `?${new URLSearchParams({ next })}` : '' });
}

export function AuthLink({ to, children }: { to: string; children: ReactNode }): ReactElement {
  return (
    <TextLink asChild>
      <Link to={useAuthPath()(to)}>{children}</Link>
    </TextLink>
  );
}

interface AuthPageProps {
  title: string;
  description?: ReactNode;
  /** The way to a neighbouring page. */
  footer: ReactNode;
  isWide?: boolean;
  children: ReactNode;
}

export function AuthPage({
  title,
  description,
  footer,
  isWide,
  children,
}: AuthPageProps): ReactElement {
  usePageTitle(title);
  return (
    <Stack
      css={{
        width: '100%',
        maxWidth: isWide ? 640 : 440,
        marginInline: 'auto',
        padding: '$4 $4 $8',
        '@sm': { paddingBlock: '$10' },
      }}
    >
      <Card padding="lg">
        <Heading as="h1" size="xl">
          {title}
        </Heading>
        <Text as="p" tone="muted">
          {description}
        </Text>
        <Stack css={{ marginBlockStart: '$5' }}>{children}</Stack>
      </Card>
      <Text as="p" tone="muted" align="center">
        {footer}
      </Text>
    </Stack>
  );
}
