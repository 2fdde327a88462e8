import { menuIds } from '@jazb/core/access';
import { Box, Button, Stack, styled, Text, useBreakpoint } from '@jazb/ui';
import { ChevronDown, Settings } from 'lucide-react';
import type { ReactElement } from 'react';
import { Outlet, useLocation } from 'react-router';
import { type MenuSection, useMenu } from '../../shared';
import { currentFor, NavItem } from './nav-item';
import { SectionMenu } from './section-menu';

const Side = styled(Stack, {
  position: 'sticky',
  insetBlockStart: 0,
  flex: 'none',
  gap: 2,
  width: 208,
  height: '100dvh',
  padding: '$6 $3',
  overflowY: 'auto',
  borderInlineEnd: '1px solid $border',
});

const PageLink = styled(NavItem, { flex: 'none', minHeight: 32, fontSize: '$sm' });

function PageList({ section }: { section: MenuSection }): ReactElement {
  const { pathname } = useLocation();
  return (
    <Side as="nav" aria-label={section.title}>
      <Text size="sm" tone="faint" weight="medium" css={{ padding: '6px 11px' }}>
        {section.title}
      </Text>
      {section.children.map(({ title, url }) => (
        <PageLink key={url} to={url} aria-current={currentFor(url, pathname)}>
          {title}
        </PageLink>
      ))}
    </Side>
  );
}

function PageMenu({ section }: { section: MenuSection }): ReactElement {
  const trigger = (
    <Button size="sm" icon={<Settings />} endIcon={<ChevronDown />}>
      {section.title}
    </Button>
  );
  return (
    <Box
      as="nav"
      aria-label={section.title}
      css={{ padding: '$4 $4 0', '@md': { paddingInline: '$8' } }}
    >
      <SectionMenu section={section} trigger={trigger} />
    </Box>
  );
}

export function SettingsLayout(): ReactElement {
  const section = useMenu().find(({ id }) => id === menuIds.settings);
  const isWide = useBreakpoint('xl');
  const Pages = isWide ? PageList : PageMenu;
  return (
    <Box css={{ display: isWide ? 'flex' : 'block' }}>
      {section && <Pages section={section} />}
      <Box grow>
        <Outlet />
      </Box>
    </Box>
  );
}
