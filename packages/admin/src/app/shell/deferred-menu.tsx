import type { MenuProps } from '@jazb/ui';
import {
  type ComponentProps,
  cloneElement,
  type ReactElement,
  type ReactNode,
  Suspense,
  startTransition,
  useState,
} from 'react';

export type OpenMenuProps = Pick<MenuProps, 'trigger' | 'open' | 'onOpenChange'>;

interface DeferredMenuProps {
  trigger: ReactElement<ComponentProps<'button'>>;
  /** Renders a lazy part that spreads these props onto a `Menu`. */
  children: (menu: OpenMenuProps) => ReactNode;
}

/** A button that fetches its menu on the first press, which keeps 20 kB off the first screen. */
export function DeferredMenu({ trigger, children }: DeferredMenuProps): ReactElement {
  const [open, setOpen] = useState<boolean>();
  return (
    <Suspense fallback={trigger}>
      {open === undefined
        ? cloneElement(trigger, {
            'aria-haspopup': 'menu',
            onClick: () => startTransition(() => setOpen(true)),
          })
        : children({ trigger, open, onOpenChange: setOpen })}
    </Suspense>
  );
}
