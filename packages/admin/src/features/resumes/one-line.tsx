import { Text, textDirection } from '@jazb/ui';
import type { ComponentProps, ReactElement } from 'react';

const fitted = { width: 'fit-content', maxWidth: '100%' };

/** Typed text that lines up with the page but is cut short at its own end, in either language. */
export function OneLine({
  text,
  ...rest
}: ComponentProps<typeof Text> & { text: string }): ReactElement {
  return (
    <Text truncate dir={textDirection(text)} css={fitted} {...rest}>
      {text}
    </Text>
  );
}
