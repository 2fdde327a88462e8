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

const Reminder = styled(Link, {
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

interface ReminderListProps {
  onRead: () => unknown;
  onFollow: () => void;
}

function ReminderList({ onRead, onFollow }: ReminderListProps): ReactElement {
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
            title={t`No reminders yet`}
          />
        ) : (
          <Box css={{ minHeight: 0, maxHeight: 420, overflowY: 'auto' }}>
            <Stack as="ul" gap={0}>
              {data.map(({ id, text, url, isRead, createdAt }) => (
                <li key={id}>
                  <Reminder to={url} unread={!isRead} onClick={onFollow}>
                    {!isRead && <VisuallyHidden>{t`Unread`}</VisuallyHidden>}
                    <Text multiline size="sm" tone={isRead ? 'muted' : 'default'}>
                      {text}
                    </Text>
                    <Text size="xs" tone="faint">
                      {format.relativeTime(createdAt)}
                    </Text>
                  </Reminder>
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

interface ReminderPopoverProps extends Pick<ReminderListProps, 'onRead'> {
  trigger: ReactElement;
  open: boolean;
  onOpenChange: (open: boolean) => void;
}

export function ReminderPopover({ onRead, ...popover }: ReminderPopoverProps): ReactElement {
  const { t } = useLingui();
  return (
    <Popover
      {...popover}
      label={t`Reminders`}
      css={{
        display: 'flex',
        flexDirection: 'column',
        width: 'min(380px, 100vw - 16px)',
        padding: '$2',
      }}
    >
      <Row justify="between" css={{ padding: '$1 $2 $2' }}>
        <Heading size="md">{t`Reminders`}</Heading>
        <TextLink asChild tone="muted">
          <Link
            to="/setting/notification"
            onClick={() => popover.onOpenChange(false)}
          >{t`Settings`}</Link>
        </TextLink>
      </Row>
      <ReminderList onRead={onRead} onFollow={() => popover.onOpenChange(false)} />
    </Popover>
  );
}
