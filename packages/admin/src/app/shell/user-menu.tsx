import { logOut } from '@jazb/core/contract/auth';
import { locales } from '@jazb/core/i18n';
import { Menu, MenuCheckItem, MenuItem, MenuLabel, MenuSeparator } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { LogOut, Monitor, Moon, Sun, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { Link, useNavigate } from 'react-router';
import { $locale, $theme, ignoreApiError, languageNames, read, session } from '../../shared';
import type { OpenMenuProps } from './deferred-menu';

const logOutPatienceMs = 3000;

function useLogOut(): () => Promise<void> {
  const navigate = useNavigate();
  return async () => {
    // Someone leaving a shared computer is logged out of it whether or not the server answers.
    await Promise.race([
      read(logOut, {}).catch(ignoreApiError),
      new Promise((resolve) => setTimeout(resolve, logOutPatienceMs)),
    ]);
    // The guard goes first, so that the address ends up without a way back to this user's page.
    flushSync(() => session.clear());
    navigate('/login', { replace: true });
  };
}

export function UserMenu(menu: OpenMenuProps): ReactElement {
  const { t } = useLingui();
  const [locale, theme] = [useStore($locale), useStore($theme)];
  const leave = useLogOut();
  const themes = [
    { id: 'light', text: t`Light`, icon: <Sun /> },
    { id: 'dark', text: t`Dark`, icon: <Moon /> },
    { id: 'system', text: t`Same as the device`, icon: <Monitor /> },
  ] as const;

  return (
    <Menu {...menu} align="start">
      <MenuItem asChild icon={<UserRound />}>
        <Link to="/setting/edit-user">{t`My account`}</Link>
      </MenuItem>
      <MenuSeparator />
      <MenuLabel>{t`Language`}</MenuLabel>
      {locales.map((id) => (
        <MenuCheckItem key={id} value={id === locale} onChange={() => $locale.set(id)}>
          <span lang={id}>{languageNames[id]}</span>
        </MenuCheckItem>
      ))}
      <MenuSeparator />
      <MenuLabel>{t`Theme`}</MenuLabel>
      {themes.map(({ id, text, icon }) => (
        <MenuCheckItem key={id} icon={icon} value={id === theme} onChange={() => $theme.set(id)}>
          {text}
        </MenuCheckItem>
      ))}
      <MenuSeparator />
      <MenuItem icon={<LogOut />} onSelect={leave}>{t`Log out`}</MenuItem>
    </Menu>
  );
}
