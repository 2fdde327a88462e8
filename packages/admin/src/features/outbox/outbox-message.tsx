import type { listOutbox } from '@jazb/core/contract/installation';
import type { OutputOf } from '@jazb/core/contract/operation';
import { Badge, Card, Heading, Inline, Ltr, Stack, Text, TextLink, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Mail, MessageSquareText } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

type Message = OutputOf<typeof listOutbox>['data'][number];

/** A web address, without the punctuation that may follow it. */
const link = /(https?:\/\/[!-~]*[\w/=-])/;

function withLinks(text: string): ReactNode[] {
  return text.split(link).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <TextLink key={index} href={part} rel="noreferrer">
        <Ltr>{part}</Ltr>
      </TextLink>
    ),
  );
}

export function OutboxMessage({ message }: { message: Message }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const isSms = message.channel === 'sms';
  return (
    <Card as="article">
      <Stack gap={2}>
        <Inline>
          <Badge tone={isSms ? 'accent' : 'info'}>
            {isSms ? <MessageSquareText /> : <Mail />}
            {isSms ? t`SMS` : t`Email`}
          </Badge>
          <Ltr>{isSms ? format.digits(message.recipient) : message.recipient}</Ltr>
          <Text size="sm" tone="faint" css={{ marginInlineStart: 'auto' }}>
            {format.dateTime(message.createdAt)}
          </Text>
        </Inline>
        {message.subject && (
          <Heading size="md" dir="auto">
            {message.subject}
          </Heading>
        )}
        <Text as="p" multiline>
          {withLinks(message.text)}
        </Text>
        {message.calendar && (
          <TextLink
            download="invitation.ics"
            href={`data:text/calendar;charset=utf-8,${encodeURIComponent(message.calendar)}`}
          >{t`Calendar invitation`}</TextLink>
        )}
      </Stack>
    </Card>
  );
}
