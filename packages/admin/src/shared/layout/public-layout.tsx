import { Button, IconButton, Row, Stack, styled } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { Languages, Moon, Sun } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { $locale, $shownTheme, $theme, languageNames } from '../preferences';
import { Logo } from './logo';

const Main = styled('main', {
  display: 'flex',
  flex: 1,
  flexDirection: 'column',
  width: '100%',
  marginInline: 'auto',
  variants: {
    size: {
      sm: { maxWidth: 432, padding: '$4 $4 $12', '@sm': { justifyContent: 'center' } },
      md: { maxWidth: 860 },
    },
  },
});

export interface PublicLayoutProps {
  size?: 'sm' | 'md';
  children: ReactNode;
}

/** The frame of a page that needs no login. */
export function PublicLayout({ size = 'sm', children }: PublicLayoutProps): ReactElement {
  const { t } = useLingui();
  const otherLocale = useStore($locale) === 'fa' ? 'en' : 'fa';
  const isDark = useStore($shownTheme) === 'dark';
  return (
    <Stack gap={0} css={{ minHeight: '100dvh' }}>
      <Row as="header" gap={1} css={{ padding: '$4', '@md': { padding: '$5 $8' } }}>
        <Link to="/" style={{ marginInlineEnd: 'auto' }}>
          <Logo />
        </Link>
        <Button
          variant="ghost"
          lang={otherLocale}
          icon={<Languages />}
          onClick={() => $locale.set(otherLocale)}
        >
          {languageNames[otherLocale]}
        </Button>
        <IconButton
          label={isDark ? t`Light theme` : t`Dark theme`}
          icon={isDark ? <Sun /> : <Moon />}
          onClick={() => $theme.set(isDark ? 'light' : 'dark')}
        />
      </Row>
      <Main size={size}>{children}</Main>
    </Stack>
  );
}
