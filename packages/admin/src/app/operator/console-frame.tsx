import { Badge, Row, Stack, styled } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { useLocation } from 'react-router';
import { AccountMenu, useWaitingWork } from '../../features/operator';
import { MaintenanceBanner } from '../../features/operator-installation';
import { AppearanceButtons, Logo, type OperatorPage } from '../../shared';
import { currentFor, NavItem } from '../shell/nav-item';

const Bar = styled(Row, {
  gap: '$1',
  padding: '$2 $4',
  borderBlockEnd: '1px solid $border',
  backgroundColor: '$surface',
});

const Nav = styled('nav', {
  display: 'flex',
  flex: 'none',
  gap: 2,
  padding: '$2',
  overflowX: 'auto',
  borderBlockEnd: '1px solid $border',
  backgroundColor: '$surface',
  whiteSpace: 'nowrap',
  '@belowLg': { '& a': { flex: 'none', width: 'auto' } },
  '@lg': {
    flexDirection: 'column',
    position: 'sticky',
    insetBlockStart: 0,
    width: 248,
    maxHeight: '100dvh',
    padding: '$3',
    borderBlockEnd: 0,
    borderInlineEnd: '1px solid $border',
  },
});

export interface ConsoleFrameProps {
  name: string;
  pages: OperatorPage[];
  children: ReactNode;
}

export function ConsoleFrame({ name, pages, children }: ConsoleFrameProps): ReactElement {
  const { t, i18n } = useLingui();
  const { pathname } = useLocation();
  const nav = useRef<HTMLElement>(null);
  const hasCounts = Boolean(useWaitingWork());
  // On a phone the menu is a strip, which the counts widen, and the open page may be past its edge.
  useEffect(() => {
    nav.current
      ?.querySelector('[aria-current]')
      ?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [pathname, hasCounts]);
  return (
    <Stack gap={0} css={{ minHeight: '100dvh' }}>
      <MaintenanceBanner />
      <Bar as="header">
        <Row css={{ flex: 'none', marginInlineEnd: 'auto' }}>
          <Logo />
          <Badge tone="warning" css={{ '@phone': { display: 'none' } }}>{t`Operator`}</Badge>
        </Row>
        <AppearanceButtons />
        <AccountMenu name={name} />
      </Bar>
      <Stack gap={0} css={{ flex: 1, '@lg': { flexDirection: 'row' } }}>
        <Nav ref={nav} aria-label={t`Operator console`}>
          {pages.map(({ path, menu }) => {
            const url = `/operator/${path}`;
            return (
              menu && (
                <NavItem key={path} to={url} aria-current={currentFor(url, pathname)}>
                  <menu.Icon size={18} />
                  <span style={{ flex: 1 }}>{i18n._(menu.title)}</span>
                  {menu.Badge && <menu.Badge />}
                </NavItem>
              )
            );
          })}
        </Nav>
        <main style={{ flex: 1, minWidth: 0 }}>{children}</main>
      </Stack>
    </Stack>
  );
}
