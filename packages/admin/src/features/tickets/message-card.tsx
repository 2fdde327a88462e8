import type { TicketMessage } from '@jazb/core/contract/tickets';
import {
  Avatar,
  Badge,
  Card,
  FileRow,
  Grid,
  IconButton,
  Inline,
  Stack,
  Text,
  useFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';

export interface MessageCardProps {
  message: TicketMessage;
  onDownload: (fileId: number) => void;
}

export function MessageCard({ message, onDownload }: MessageCardProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const { authorName, isFromSupport, createdAt, files } = message;
  return (
    <Card as="li" css={isFromSupport ? { borderInlineStart: '3px solid $accent' } : undefined}>
      <Stack gap={3}>
        <Inline>
          <Avatar size="sm" name={authorName} />
          <Text as="bdi" weight="medium">
            {authorName}
          </Text>
          {isFromSupport && <Badge tone="accent">{t`Support`}</Badge>}
          <Text size="xs" tone="muted" css={{ marginInlineStart: 'auto' }}>
            <time dateTime={createdAt}>{format.dateTime(createdAt)}</time>
          </Text>
        </Inline>
        <Text multiline>{message.text}</Text>
        {files.length > 0 && (
          <Grid columns={2} gap={2}>
            {files.map(({ id, name, size }) => (
              <FileRow
                key={id}
                name={name}
                size={size}
                actions={
                  <IconButton
                    size="sm"
                    label={t`Download ${name}`}
                    icon={<Download />}
                    onClick={() => onDownload(id)}
                  />
                }
              />
            ))}
          </Grid>
        )}
      </Stack>
    </Card>
  );
}
