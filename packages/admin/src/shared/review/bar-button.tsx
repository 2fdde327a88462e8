import { Button, type ButtonProps, styled } from '@jazb/ui';
import type { ReactElement } from 'react';

const Words = styled('bdi', {
  maxWidth: 160,
  overflow: 'hidden',
  textOverflow: 'ellipsis',
  '@belowMd': { display: 'none' },
});

/** A button of a toolbar, which is only its icon on a narrow screen. */
export function BarButton({ text, ...button }: ButtonProps & { text: string }): ReactElement {
  return (
    <Button
      aria-label={text}
      css={{ paddingInline: 10, '@belowMd': { width: '$controlMd', paddingInline: 0 } }}
      {...button}
    >
      <Words>{text}</Words>
    </Button>
  );
}
