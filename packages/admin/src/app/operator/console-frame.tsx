import { Badge, Row, Stack, styled } from '@jazb/ui';
import type { MessageDescriptor } from '@lingui/core';
import { useLingui } from '@lingui/react/macro';
import { Fragment, type ReactElement, type ReactNode, useEffect, useRef } from 'react';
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

// Narrow and wide pages start at the same edge, so that titles stay put between them.
const Main = styled('main', {
  flex: 1,
  minWidth: 0,
  '@lg': { '&& > *': { marginInlineStart: 0 } },
});

const GroupName = styled('span', {
  padding: '$3 11px 2px',
  fontSize: '$xs',
  fontWeight: '$bold',
  '&:first-child': { paddingBlockStart: 2 },
  '@belowLg': { display: 'none' },
});

export interface ConsolePage extends OperatorPage {
  /** The heading that it shares with its neighbours in the menu. */
  group: MessageDescriptor;
}

export interface ConsoleFrameProps {
  name: string;
  pages: ConsolePage[];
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
          {pages.map(({ path, menu, group }, index) => {
            const url = `/operator/${path}`;
            return (
              menu && (
                <Fragment key={path}>
                  {group !== pages[index - 1]?.group && <GroupName>{i18n._(group)}</GroupName>}
                  <NavItem to={url} aria-current={currentFor(url, pathname)}>
                    <menu.Icon size={18} />
                    <span style={{ flex: 1 }}>{i18n._(menu.title)}</span>
                    {menu.Badge && <menu.Badge />}
                  </NavItem>
                </Fragment>
              )
            );
          })}
        </Nav>
        <Main>{children}</Main>
      </Stack>
    </Stack>
  );
}
