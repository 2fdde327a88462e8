import { styled } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { BellRing, CircleUserRound, FileUser, LayoutDashboard, Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { NavLink, Outlet } from 'react-router';
import { seekerPaths } from '../shared';

const Bar = styled('nav', {
  display: 'flex',
  justifyContent: 'center',
  backgroundColor: '$surface',
  borderBlockEnd: '1px solid $border',
  '@media print': { display: 'none' },
});

const Tab = styled(NavLink, {
  display: 'flex',
  flex: 1,
  flexDirection: 'column',
  alignItems: 'center',
  gap: 2,
  padding: '$2 0 $1',
  borderBlockEnd: '2px solid transparent',
  color: '$textMuted',
  fontSize: '$xs',
  whiteSpace: 'nowrap',
  '&:hover': { color: '$text' },
  '&[aria-current]': { borderColor: '$accent', color: '$accentText', fontWeight: '$medium' },
  '@sm': { flex: 'none', flexDirection: 'row', gap: '$2', padding: '$3 $4', fontSize: '$md' },
});

export function SeekerArea(): ReactElement {
  const { t } = useLingui();
  const tabs = [
    { to: seekerPaths.dashboard, icon: <LayoutDashboard />, title: t`Dashboard` },
    { to: seekerPaths.resume, icon: <FileUser />, title: t`My resume` },
    { to: seekerPaths.history, icon: <Send />, title: t`Applications` },
    { to: seekerPaths.alerts, icon: <BellRing />, title: t`Ad alerts` },
    { to: seekerPaths.account, icon: <CircleUserRound />, title: t`Account` },
  ];
  return (
    <>
      <Bar aria-label={t`My account`}>
        {tabs.map(({ to, icon, title }) => (
          <Tab key={to} to={to}>
            {icon}
            {title}
          </Tab>
        ))}
      </Bar>
      <Outlet />
    </>
  );
}
