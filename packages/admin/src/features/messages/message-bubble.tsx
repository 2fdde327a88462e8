import { Ltr, styled, Text } from '@jazb/ui';
import type { ReactElement } from 'react';

const Bubble = styled('div', {
  padding: '$2 $3',
  borderRadius: '$lg',
  backgroundColor: '$subtle',
  fontSize: '$sm',
  overflowWrap: 'anywhere',
});

const link = /(https?:\/\/[!-~]*[\w/=-])/;

interface MessageBubbleProps {
  subject?: string | null;
  text: string;
}

/** A message as its recipient reads it. Its links act for them, so they are not live here. */
export function MessageBubble({ subject, text }: MessageBubbleProps): ReactElement {
  return (
    <Bubble>
      {subject && (
        <Text as="p" weight="bold" dir="auto">
          {subject}
        </Text>
      )}
      <Text as="p" multiline>
        {text.split(link).map((part, index) => (index % 2 ? <Ltr key={index}>{part}</Ltr> : part))}
      </Text>
    </Bubble>
  );
}
