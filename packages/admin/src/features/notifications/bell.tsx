import { listNotifications } from '@jazb/core/contract/notifications';
import { Badge, bareButton, colorTransition, styled, Text, useNumberFormat } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Bell as BellIcon } from 'lucide-react';
import { cloneElement, type ReactElement, Suspense, startTransition, useState } from 'react';
import { lazyPart, useOperation } from '../../shared';

const NotificationPopover = lazyPart(
  async () => (await import('./notification-popover')).NotificationPopover,
);

const Trigger = styled('button', {
  ...bareButton,
  position: 'relative',
  display: 'flex',
  flex: 'none',
  alignItems: 'center',
  gap: 10,
  minHeight: '$controlMd',
  paddingInline: 11,
  borderRadius: '$md',
  color: '$textMuted',
  fontWeight: '$medium',
  transition: colorTransition,
  '&:hover, &[aria-expanded="true"]': { backgroundColor: '$subtle', color: '$text' },
  '&:focus-visible': { outlineOffset: -2 },
});

const Count = styled(Badge, {
  '&&': { minHeight: 18, paddingInline: 6, backgroundColor: '$accent', color: '$onSolid' },
  marginInlineStart: 'auto',
  variants: {
    corner: {
      true: {
        position: 'absolute',
        insetBlockStart: 2,
        insetInlineStart: 21,
        '&&': {
          minHeight: 16,
          paddingInline: 5,
          borderRadius: '$full',
          fontSize: 11,
          whiteSpace: 'nowrap',
        },
      },
    },
  },
});

const pollEveryMs = 60_000;
const mostCounted = 99;

export interface BellProps {
  /** The icon alone. */
  compact?: boolean;
}

export function Bell({ compact }: BellProps): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  // Until it is first opened, the popover is not even fetched.
  const [open, setOpen] = useState<boolean>();
  // SWR does not poll while the tab is hidden.
  const latest = useOperation(listNotifications, { perPage: 1 }, { refreshInterval: pollEveryMs });
  const count = latest.data?.unreadCount ?? 0;
  const label = count
    ? t`${plural(count, { one: 'Notifications: # unread', other: 'Notifications: # unread' })}`
    : t`Notifications`;

  const trigger = (
    <Trigger type="button" aria-label={label} aria-haspopup="dialog">
      <BellIcon size={18} />
      {!compact && <Text>{t`Notifications`}</Text>}
      {count > 0 && (
        <Count corner={compact}>
          {format.number(Math.min(count, mostCounted))}
          {count > mostCounted && '+'}
        </Count>
      )}
    </Trigger>
  );
  return (
    <Suspense fallback={trigger}>
      {open === undefined ? (
        cloneElement(trigger, { onClick: () => startTransition(() => setOpen(true)) })
      ) : (
        <NotificationPopover
          trigger={trigger}
          open={open}
          onOpenChange={setOpen}
          onRead={latest.mutate}
        />
      )}
    </Suspense>
  );
}
