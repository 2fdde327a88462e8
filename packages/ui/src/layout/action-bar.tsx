import type { ReactElement, ReactNode } from 'react';
import { globalCss, styled } from '../theme/stitches';
import { Inline, Stack } from './stack';

const Root = styled(Stack, {
  position: 'sticky',
  zIndex: '$sticky',
  insetBlockEnd: 0,
  gap: '$2',
  marginInline: -2,
  padding: '$3 2px',
  borderBlockStart: '1px solid $border',
  backgroundColor: '$canvas',
  '@media print': { display: 'none' },
});

// A field that takes the focus must not scroll to behind the bar.
const keepFocusClear = globalCss({ 'html:has([data-action-bar])': { scrollPaddingBlockEnd: 80 } });

export interface ActionBarProps {
  /** Sits above the buttons, such as why the last save failed. */
  notice?: ReactNode;
  /** Buttons; put the main one last. */
  children: ReactNode;
}

/** Keeps a long form's buttons at the foot of the window. */
export function ActionBar({ notice, children }: ActionBarProps): ReactElement {
  keepFocusClear();
  return (
    <Root data-action-bar>
      {notice}
      <Inline justify="end" css={{ '@phone': { '& > *': { flex: '1 1 auto' } } }}>
        {children}
      </Inline>
    </Root>
  );
}
