import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { Row, Stack } from '../../layout/stack';
import { styled } from '../../theme/stitches';
import { AppearanceButtons } from './appearance-buttons';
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
      lg: { maxWidth: 1200 },
    },
  },
});

export interface PublicLayoutProps {
  size?: 'sm' | 'md' | 'lg';
  children: ReactNode;
}

/** The frame of a page that needs no login. */
export function PublicLayout({ size = 'sm', children }: PublicLayoutProps): ReactElement {
  return (
    <Stack gap={0} css={{ minHeight: '100vh' }}>
      <Row as="header" gap={1} css={{ padding: '$4', '@md': { padding: '$5 $8' } }}>
        <Link to="/" style={{ marginInlineEnd: 'auto' }}>
          <Logo />
        </Link>
        <AppearanceButtons />
      </Row>
      <Main size={size}>{children}</Main>
    </Stack>
  );
}
