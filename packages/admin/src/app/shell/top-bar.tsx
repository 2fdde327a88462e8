import { IconButton, Row, styled } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Menu } from 'lucide-react';
import { type ReactElement, Suspense, startTransition, useState } from 'react';
import { type Location, useLocation } from 'react-router';
import { DeferredBell } from '../../features/notifications';
import { Palette } from '../../features/palette';
import { lazyPart } from '../../shared';
import { CompanyName } from './company-name';
import { UserButton } from './user-button';

const MenuDrawer = lazyPart(async () => (await import('./menu-drawer')).MenuDrawer);

export const topBarHeight = 56;

const Bar = styled(Row, {
  height: topBarHeight,
  paddingInline: '$2',
  borderBlockEnd: '1px solid $border',
  backgroundColor: '$surface',
});

/** Stands in for the aside on a narrow screen. */
export function TopBar(): ReactElement {
  const { t } = useLingui();
  const location = useLocation();
  // Any navigation closes the drawer. Until it is first opened, it is not even fetched.
  const [openedAt, setOpenedAt] = useState<Location | null>();
  return (
    <Bar as="header" gap={1}>
      <IconButton
        label={t`Main menu`}
        tooltip={false}
        icon={<Menu size={20} />}
        onClick={() => startTransition(() => setOpenedAt(location))}
      />
      <CompanyName />
      <Palette compact />
      <DeferredBell compact />
      <UserButton compact />
      <Suspense>
        {openedAt !== undefined && (
          <MenuDrawer
            title={t`Main menu`}
            open={openedAt === location}
            onClose={() => setOpenedAt(null)}
          />
        )}
      </Suspense>
    </Bar>
  );
}
