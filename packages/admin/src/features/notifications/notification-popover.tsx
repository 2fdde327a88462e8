import { listNotifications, markNotificationsRead } from '@jazb/core/contract/notifications';
import {
  Box,
  colorTransition,
  EmptyState,
  Heading,
  LoadMore,
  Popover,
  Row,
  Skeleton,
  Stack,
  styled,
  Text,
  TextLink,
  useFormat,
  VisuallyHidden,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { BellOff } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { Link } from 'react-router';
import { call, ignoreApiError, Loaded, usePagedOperation } from '../../shared';

const Notification = styled(Link, {
  position: 'relative',
  display: 'grid',
  padding: '$2',
  paddingInlineStart: '$6',
  borderRadius: '$md',
  transition: colorTransition,
  '&:hover': { backgroundColor: '$subtle' },
  '&:focus-visible': { outlineOffset: -2 },
  variants: {
    unread: {
      true: {
        '&::before': {
          content: '""',
          position: 'absolute',
          insetBlockStart: 15,
          insetInlineStart: 8,
          width: 8,
          height: 8,
          borderRadius: '$full',
          backgroundColor: '$focus',
        },
      },
    },
  },
});

interface NotificationListProps {
  onRead: () => unknown;
  onFollow: () => void;
}

function NotificationList({ onRead, onFollow }: NotificationListProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  // Read once for each opening, so that the new ones stay marked while they are being read.
  const { query, paging } = usePagedOperation(
    listNotifications,
    {},
    { fresh: true, revalidateOnFocus: false },
  );
  // Bounded by what is shown: one that arrives meanwhile stays unread.
  const upToId = query.data?.data.find(({ isRead }) => !isRead)?.id;
  useEffect(() => {
    if (!upToId) return;
    call(markNotificationsRead, { upToId }, { quiet: true }).then(() => onRead(), ignoreApiError);
  }, [upToId, onRead]);

  return (
    <Loaded query={query} placeholder={<Skeleton height={96} />}>
      {({ data }) =>
        data.length === 0 ? (
          <EmptyState
            compact
            titleAs="p"
            tone="neutral"
            icon={<BellOff />}
            title={t`No notifications yet`}
          />
        ) : (
          <Box css={{ minHeight: 0, maxHeight: 420, overflowY: 'auto' }}>
            <Stack as="ul" gap={0}>
              {data.map(({ id, text, url, isRead, createdAt }) => (
                <li key={id}>
                  <Notification to={url} unread={!isRead} onClick={onFollow}>
                    {!isRead && <VisuallyHidden>{t`Unread`}</VisuallyHidden>}
                    <Text multiline size="sm" tone={isRead ? 'muted' : 'default'}>
                      {text}
                    </Text>
                    <Text size="xs" tone="faint">
                      {format.relativeTime(createdAt)}
                    </Text>
                  </Notification>
                </li>
              ))}
            </Stack>
            <LoadMore {...paging} />
          </Box>
        )
      }
    </Loaded>
  );
}

interface NotificationPopoverProps extends Pick<NotificationListProps, 'onRead'> {
  trigger: ReactElement;
  open: boolean;
  onOpenChange: (open: boolean) => void;
}

export function NotificationPopover({
  onRead,
  ...popover
}: NotificationPopoverProps): ReactElement {
  const { t } = useLingui();
  return (
    <Popover
      {...popover}
      label={t`Notifications`}
      css={{
        display: 'flex',
        flexDirection: 'column',
        width: 'min(380px, 100vw - 16px)',
        padding: '$2',
      }}
    >
      <Row justify="between" css={{ padding: '$1 $2 $2' }}>
        <Heading size="md">{t`Notifications`}</Heading>
        <TextLink asChild tone="muted">
          <Link
            to="/setting/notification"
            onClick={() => popover.onOpenChange(false)}
          >{t`Settings`}</Link>
        </TextLink>
      </Row>
      <NotificationList onRead={onRead} onFollow={() => popover.onOpenChange(false)} />
    </Popover>
  );
}
