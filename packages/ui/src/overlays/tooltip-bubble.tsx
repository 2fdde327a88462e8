import { Portal, Tooltip as Radix } from 'radix-ui';
import type { ReactElement } from 'react';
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

export interface TooltipBubbleProps extends Radix.TooltipContentProps {
  /** Where the trigger is on the screen. */
  anchor: DOMRect;
  onClose: () => void;
}

/** Radix places the bubble by a stand-in, because wrapping the real trigger would remount it. */
export function TooltipBubble({ anchor, onClose, ...bubble }: TooltipBubbleProps): ReactElement {
  const { top, left, width, height } = anchor;
  return (
    <Radix.Provider disableHoverableContent>
      <Radix.Root open onOpenChange={onClose}>
        <Radix.Trigger asChild>
          <Portal.Root
            style={{ position: 'fixed', top, left, width, height, pointerEvents: 'none' }}
          />
        </Radix.Trigger>
        <Radix.Portal>
          <Bubble {...floatingPlacement} {...bubble} />
        </Radix.Portal>
      </Radix.Root>
    </Radix.Provider>
  );
}
