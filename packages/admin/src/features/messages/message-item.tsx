import {
  cancelMessage,
  getMessaging,
  listMessages,
  resendMessage,
  type SentMessage,
} from '@jazb/core/contract/messages';
import {
  type MessageStatus,
  messageFailures,
  messageStatuses,
  optionText,
} from '@jazb/core/domain';
import {
  Badge,
  Button,
  Card,
  CopyButton,
  Inline,
  Ltr,
  Stack,
  Text,
  TextLink,
  type Tone,
  toast,
  useFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Mail, MessageSquareText } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { call, ignoreApiError, revalidate } from '../../shared';
import { MessageBubble } from './message-bubble';

const tones: Record<MessageStatus, Tone> = {
  scheduled: 'warning',
  queued: 'neutral',
  sent: 'info',
  delivered: 'success',
  failed: 'danger',
  cancelled: 'neutral',
};

function Remedies({ id, link, canCancel, canResend }: SentMessage): ReactElement {
  const { t } = useLingui();
  const [isBusy, setBusy] = useState(false);

  async function act(operation: typeof cancelMessage | typeof resendMessage): Promise<void> {
    setBusy(true);
    await call(operation, { id }).then(({ message }) => toast.success(message), ignoreApiError);
    await revalidate(listMessages, getMessaging);
    setBusy(false);
  }

  return (
    <Inline css={{ marginInlineStart: 'auto' }}>
      {link && <CopyButton size="sm" text={link} label={t`Copy the link`} />}
      {canResend && (
        <Button
          size="sm"
          loading={isBusy}
          onClick={() => act(resendMessage)}
        >{t`Send again`}</Button>
      )}
      {canCancel && (
        <Button
          size="sm"
          loading={isBusy}
          onClick={() => act(cancelMessage)}
        >{t`Do not send`}</Button>
      )}
    </Inline>
  );
}

interface MessageItemProps {
  message: SentMessage;
  showsResume: boolean;
}

export function MessageItem({ message, showsResume }: MessageItemProps): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const { resume, channel, recipient, status, failure, cost, sendAt } = message;
  const isSms = channel === 'sms';
  const isRefunded = status === 'failed' || status === 'cancelled';
  const date = sendAt && format.dateTime(sendAt);
  const facts = [
    message.senderName ?? t`Automatic`,
    format.dateTime(message.createdAt),
    message.patternName,
    cost > 0 && !isRefunded && format.rials(cost),
  ];

  return (
    <Card as="li" padding="sm">
      <Stack gap={2}>
        <Inline>
          {isSms ? <MessageSquareText aria-label={t`SMS`} /> : <Mail aria-label={t`Email`} />}
          {showsResume && (
            <TextLink asChild>
              <Link to={`/resumes/detail?resumeId=${resume.id}&tab=messages`}>
                <bdi>{resume.name}</bdi>
              </Link>
            </TextLink>
          )}
          <Text size="sm" tone="muted">
            <Ltr>{isSms ? format.digits(recipient) : recipient}</Ltr>
          </Text>
          {message.isToGuest && <Badge>{t`Guest expert`}</Badge>}
          {message.isFallback && <Badge>{t`In place of the SMS`}</Badge>}
          <Badge dot tone={tones[status]} css={{ marginInlineStart: 'auto' }}>
            {optionText(messageStatuses, status, i18n)}
          </Badge>
        </Inline>
        <MessageBubble subject={message.subject} text={message.text} />
        {failure && (
          <Text size="sm" tone="danger">
            {optionText(messageFailures, failure, i18n)}
          </Text>
        )}
        {status === 'scheduled' && <Text size="sm">{t`It will be sent on ${date}.`}</Text>}
        <Inline>
          <Inline gap={3} css={{ rowGap: 0 }}>
            {facts.filter(Boolean).map((fact, index) => (
              <Text key={index} size="xs" tone="faint">
                <bdi>{fact}</bdi>
              </Text>
            ))}
          </Inline>
          <Remedies {...message} />
        </Inline>
      </Stack>
    </Card>
  );
}
