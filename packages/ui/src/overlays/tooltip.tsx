import { Slot } from 'radix-ui';
import {
  type ComponentProps,
  type ComponentType,
  type FocusEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useId,
  useRef,
  useState,
} from 'react';
import type { TooltipBubbleProps } from './tooltip-bubble';

export interface TooltipProps extends Omit<ComponentProps<'button'>, 'content'> {
  /** With no content, there is no tooltip. */
  content: ReactNode;
  side?: TooltipBubbleProps['side'];
  /** It must be focusable: mark a button `aria-disabled` rather than `disabled`. */
  children: ReactElement;
}

const hoverDelayMs = 400;
/** Time for the pointer to cross from the trigger to the bubble. */
const leaveDelayMs = 120;

/** Focus that a dialog or a menu moved here must not open a tooltip, which would take Escape. */
function isTabbedTo({ relatedTarget: from, currentTarget }: FocusEvent): boolean {
  const dialogOf = (element: Element): Element | null => element.closest('[role$="dialog"]');
  return from !== null && dialogOf(from) === dialogOf(currentTarget);
}

/** The bubble loads when one is first wanted: placing it takes 17 kB that no first paint needs. */
export function Tooltip({ content, side, children, ...trigger }: TooltipProps): ReactElement {
  const id = useId();
  const [shown, setShown] = useState<{
    Bubble: ComponentType<TooltipBubbleProps>;
    anchor: DOMRect;
  }>();
  const timer = useRef<number>(undefined);
  const isPressed = useRef(false);

  function cancel(): void {
    window.clearTimeout(timer.current);
    timer.current = undefined;
  }

  function show(element: Element, delay: number): void {
    cancel();
    if (!content) return;
    const loading = import('./tooltip-bubble').catch(() => null);
    const ticket = window.setTimeout(async () => {
      const Bubble = (await loading)?.TooltipBubble;
      if (Bubble && timer.current === ticket)
        setShown({ Bubble, anchor: element.getBoundingClientRect() });
    }, delay);
    timer.current = ticket;
  }

  function hide(): void {
    cancel();
    setShown(undefined);
  }

  function hideSoon(): void {
    cancel();
    timer.current = window.setTimeout(hide, leaveDelayMs);
  }

  useEffect(() => () => window.clearTimeout(timer.current), []);
  useEffect(() => {
    if (!shown) return;
    // The trigger moves with whatever scrolls, and the bubble would stay behind.
    const close = (): void => setShown(undefined);
    window.addEventListener('scroll', close, true);
    return () => window.removeEventListener('scroll', close, true);
  }, [shown]);

  return (
    <>
      <Slot.Root {...trigger}>
        <Slot.Root
          {...(shown && { 'aria-describedby': id })}
          onPointerEnter={({ pointerType, currentTarget }) =>
            pointerType !== 'touch' && show(currentTarget, hoverDelayMs)
          }
          onPointerLeave={hideSoon}
          onPointerDown={() => {
            isPressed.current = true;
            hide();
          }}
          onFocus={(event) =>
            !isPressed.current && isTabbedTo(event) && show(event.currentTarget, 0)
          }
          onBlur={() => {
            isPressed.current = false;
            hide();
          }}
          onClick={hide}
        >
          {children}
        </Slot.Root>
      </Slot.Root>
      {shown && content && (
        <shown.Bubble
          id={id}
          side={side}
          anchor={shown.anchor}
          onClose={hide}
          onPointerEnter={cancel}
          onPointerLeave={hideSoon}
        >
          {content}
        </shown.Bubble>
      )}
    </>
  );
}
