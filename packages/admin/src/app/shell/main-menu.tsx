import { menuIds } from '@jazb/core/access';
import { Stack, Text, Tooltip, useDirection, VisuallyHidden } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import {
  BriefcaseBusiness,
  ChartColumn,
  FileUser,
  LayoutDashboard,
  LifeBuoy,
  ListChecks,
  Lock,
  type LucideIcon,
  Megaphone,
  Settings,
  UserRoundPlus,
  Wallet,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router';
import { lazyPart, type MenuSection, useMenu, useProfile } from '../../shared';
import { DeferredMenu } from './deferred-menu';
import { currentFor, NavItem } from './nav-item';

const SectionMenu = lazyPart(async () => (await import('./section-menu')).SectionMenu);

const icons: Record<number, LucideIcon> = {
  [menuIds.dashboard]: LayoutDashboard,
  [menuIds.jobs]: BriefcaseBusiness,
  [menuIds.resumes]: FileUser,
  [menuIds.tasks]: ListChecks,
  [menuIds.publishers]: Megaphone,
  [menuIds.reports]: ChartColumn,
  [menuIds.settings]: Settings,
  [menuIds.recruitmentRequests]: UserRoundPlus,
  [menuIds.tickets]: LifeBuoy,
  [menuIds.financial]: Wallet,
} satisfies Record<(typeof menuIds)[keyof typeof menuIds], LucideIcon>;

const openWhenExpired: number[] = [menuIds.financial, menuIds.tickets];

interface MainMenuProps {
  collapsed?: boolean;
  /** Lists the pages of every section, for a drawer that closes at the first press. */
  unfolded?: boolean;
}

interface SectionProps extends MainMenuProps {
  section: MenuSection;
}

function Section({ section, collapsed, unfolded }: SectionProps): ReactElement {
  const { id, title, url, children } = section;
  const { pathname } = useLocation();
  const side = useDirection() === 'rtl' ? 'left' : 'right';
  const isLocked = useProfile().remainingDaysOfActivePlan === 0 && !openWhenExpired.includes(id);
  const Icon = (!isLocked && icons[id]) || Lock;
  const current = currentFor(url, pathname);
  // Settings has too many pages for the menu, and lists them in its own layout.
  const pages = id !== menuIds.settings && children.length > 1 ? children : [];
  const label = (
    <>
      <Icon size={18} />
      {collapsed ? <VisuallyHidden>{title}</VisuallyHidden> : <Text truncate>{title}</Text>}
    </>
  );

  if (collapsed && pages.length > 0) {
    const trigger = (
      <NavItem as="button" type="button" aria-current={current}>
        {label}
      </NavItem>
    );
    return (
      <DeferredMenu trigger={trigger}>
        {(menu) => <SectionMenu {...menu} side={side} section={section} />}
      </DeferredMenu>
    );
  }
  return (
    <>
      <Tooltip side={side} content={collapsed && title}>
        <NavItem to={children[0]?.url ?? url} aria-current={current}>
          {label}
        </NavItem>
      </Tooltip>
      {(current || unfolded) &&
        pages.map((page) => (
          <NavItem
            key={page.url}
            nested
            to={page.url}
            aria-current={page.url === pathname ? 'page' : undefined}
          >
            {page.title}
          </NavItem>
        ))}
    </>
  );
}

export function MainMenu(look: MainMenuProps): ReactElement {
  const { t } = useLingui();
  return (
    <nav aria-label={t`Main menu`}>
      <Stack as="ul" css={{ gap: 2 }}>
        {useMenu().map((section) => (
          <li key={section.id}>
            <Section section={section} {...look} />
          </li>
        ))}
      </Stack>
    </nav>
  );
}
