import { Box, IconButton, Row, Stack, styled } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { PanelLeft } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { DeferredBell } from '../../features/notifications';
import { Palette } from '../../features/palette';
import { CompanyName } from './company-name';
import { MainMenu } from './main-menu';
import { PlanReminder } from './plan-reminder';
import { UserButton } from './user-button';

const Root = styled(Stack, {
  position: 'sticky',
  insetBlockStart: 0,
  flex: 'none',
  gap: '$3',
  width: 240,
  height: '100dvh',
  padding: '$4 $3 $3',
  borderInlineEnd: '1px solid $border',
  backgroundColor: '$surface',
  variants: { collapsed: { true: { width: 65 } } },
});

const PanelIcon = styled(PanelLeft, { '[dir="rtl"] &': { transform: 'scaleX(-1)' } });

const cookie = 'jazb.aside';
const yearInSeconds = 365 * 86_400;

function useCollapsed(): [boolean, () => void] {
  const [isCollapsed, setIsCollapsed] = useState(() =>
    document.cookie.split('; ').includes(`${cookie}=collapsed`),
  );
  function toggle(): void {
    const value = isCollapsed ? 'open' : 'collapsed';
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS and a recent browser
    document.cookie = `${cookie}=${value}; path=/; max-age=${yearInSeconds}; samesite=lax`;
    setIsCollapsed(!isCollapsed);
  }
  return [isCollapsed, toggle];
}

export function Aside(): ReactElement {
  const { t } = useLingui();
  const [isCollapsed, toggle] = useCollapsed();
  return (
    <Root as="aside" aria-label={t`Side bar`} collapsed={isCollapsed}>
      <Row justify={isCollapsed ? 'center' : 'between'} css={{ minHeight: 40 }}>
        {!isCollapsed && <CompanyName />}
        <IconButton
          size={isCollapsed ? 'md' : 'sm'}
          label={isCollapsed ? t`Expand the menu` : t`Collapse the menu`}
          icon={<PanelIcon />}
          onClick={toggle}
        />
      </Row>
      <Palette compact={isCollapsed} />
      <Box grow css={{ overflowY: 'auto' }}>
        <MainMenu collapsed={isCollapsed} />
      </Box>
      {!isCollapsed && <PlanReminder />}
      <DeferredBell compact={isCollapsed} />
      <UserButton compact={isCollapsed} />
    </Root>
  );
}
