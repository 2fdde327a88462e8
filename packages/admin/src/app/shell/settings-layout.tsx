import { menuIds } from '@jazb/core/access';
import { Box, Button, Dialog, styled, Text, useBreakpoint } from '@jazb/ui';
import { ChevronDown, Settings } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type Location, Outlet, useLocation } from 'react-router';
import { type MenuSection, useMenu } from '../../shared';
import { currentSetting, SettingLinks } from './setting-links';

const Side = styled('nav', {
  position: 'sticky',
  insetBlockStart: 0,
  flex: 'none',
  width: 208,
  height: '100dvh',
  padding: '$6 $3 $4',
  overflowY: 'auto',
  borderInlineEnd: '1px solid $border',
});

function PageList({ section }: { section: MenuSection }): ReactElement {
  return (
    <Side aria-label={section.title}>
      <SettingLinks pages={section.children} />
    </Side>
  );
}

function PageSheet({ section: { title, children } }: { section: MenuSection }): ReactElement {
  const location = useLocation();
  // Any navigation closes it.
  const [openedAt, setOpenedAt] = useState<Location>();
  const current = children.find(({ url }) => currentSetting(url, location.pathname));
  return (
    <Box as="nav" aria-label={title} css={{ padding: '$4 $4 0', '@md': { paddingInline: '$8' } }}>
      <Button
        aria-haspopup="dialog"
        icon={<Settings />}
        endIcon={<ChevronDown style={{ marginInlineStart: 'auto' }} />}
        css={{ maxWidth: '100%', '@phone': { width: '100%' } }}
        onClick={() => setOpenedAt(location)}
      >
        {title}
        {current && <Text truncate tone="muted" weight="regular">{` / ${current.title}`}</Text>}
      </Button>
      <Dialog title={title} open={openedAt === location} onClose={() => setOpenedAt(undefined)}>
        <Box css={{ marginInline: -11 }}>
          <SettingLinks paired pages={children} />
        </Box>
      </Dialog>
    </Box>
  );
}

export function SettingsLayout(): ReactElement {
  const section = useMenu().find(({ id }) => id === menuIds.settings);
  const isWide = useBreakpoint('xl');
  const Pages = isWide ? PageList : PageSheet;
  return (
    <Box css={{ display: isWide ? 'flex' : 'block' }}>
      {section && <Pages section={section} />}
      {/* Narrow and wide pages start at the same edge, so that titles stay put between them. */}
      <Box grow css={isWide ? { '&& > *': { marginInlineStart: 0 } } : undefined}>
        <Outlet />
      </Box>
    </Box>
  );
}
