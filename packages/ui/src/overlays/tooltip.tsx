import { Tooltip as Radix } from 'radix-ui';
import type { FocusEvent, ReactElement, ReactNode } from 'react';
import { fadeIn } from '../theme/mixins';
import { styled } from '../theme/stitches';
import { floatingPlacement } from './floating-styles';

const Bubble = styled(Radix.Content, {
  zIndex: '$floating',
  maxWidth: 280,
  padding: '$1 $2',
  borderRadius: 6,
  backgroundColor: '$inverse',
  color: '$onInverse',
  fontSize: '$xs',
  animation: `${fadeIn} 100ms`,
});

export interface TooltipProps extends Omit<Radix.TooltipTriggerProps, 'content' | 'asChild'> {
  /** With no content, there is no tooltip. */
  content: ReactNode;
  side?: Radix.TooltipContentProps['side'];
  /** It must be focusable: mark a button `aria-disabled` rather than `disabled`. */
  children: ReactElement;
}

/** Focus that a dialog or a menu moved here must not open a tooltip, which would take Escape. */
function skipUnlessTabbedTo(event: FocusEvent): void {
  const from = event.relatedTarget;
  const dialogOf = (element: Element): Element | null => element.closest('[role$="dialog"]');
  if (!from || dialogOf(from) !== dialogOf(event.currentTarget)) event.preventDefault();
}

export function Tooltip({ content, side, children, ...trigger }: TooltipProps): ReactElement {
  return (
    <Radix.Root>
      <Radix.Trigger asChild onFocus={skipUnlessTabbedTo} {...trigger}>
        {children}
      </Radix.Trigger>
      {content && (
        <Radix.Portal>
          <Bubble side={side} {...floatingPlacement}>
            {content}
          </Bubble>
        </Radix.Portal>
      )}
    </Radix.Root>
  );
}
