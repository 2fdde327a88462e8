import { Avatar, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ChevronsUpDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { lazyPart, useProfile } from '../../shared';
import { DeferredMenu } from './deferred-menu';
import { NavItem } from './nav-item';

const UserMenu = lazyPart(async () => (await import('./user-menu')).UserMenu);

export function UserButton({ compact }: { compact?: boolean }): ReactElement {
  const { t } = useLingui();
  const { user } = useProfile();
  const name = `${user.firstName} ${user.lastName}`;
  const trigger = (
    <NavItem
      as="button"
      type="button"
      aria-label={t`Account: ${name}`}
      css={{ flex: 'none', width: 'auto', padding: '$1' }}
    >
      <Avatar name={name} src={user.img} />
      {!compact && (
        <>
          <Stack grow gap={0} css={{ lineHeight: '$tight' }}>
            <Text truncate tone="default">
              {name}
            </Text>
            <Text truncate size="xs" weight="regular">
              {user.post ?? user.roleName}
            </Text>
          </Stack>
          <ChevronsUpDown />
        </>
      )}
    </NavItem>
  );
  return <DeferredMenu trigger={trigger}>{(menu) => <UserMenu {...menu} />}</DeferredMenu>;
}
